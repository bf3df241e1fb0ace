FROM python:3.13-slim AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY backend/sixgrid backend/sixgrid
COPY frontend frontend
ENV PIP_CONSTRAINT=/src/constraints.txt PIP_BUILD_CONSTRAINT=/src/constraints.txt
RUN python -m venv /opt/sixgrid && /opt/sixgrid/bin/pip install --no-cache-dir ".[postgres]"

FROM python:3.13-slim
RUN useradd --uid 10001 --home-dir /data --no-create-home sixgrid \
    && install -d -o sixgrid -m 700 /data
COPY --from=build /opt/sixgrid /opt/sixgrid
ENV PATH=/opt/sixgrid/bin:$PATH \
    SIXGRID_DATABASE_URL=sqlite:////data/sixgrid.db
# The user is given as a number, so that an orchestrator can tell that it is not root.
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
# The image has no curl. Unlike urllib, http.client ignores the proxy variables that Docker sets.
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["sixgrid", "serve", "--host", "0.0.0.0", "--port", "8000"]
