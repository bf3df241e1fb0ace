# `docker compose up` serves Sixgrid at http://127.0.0.1:8000. See docs/running.md.
name: sixgrid

services:
  app:
    build: .
    command: [sixgrid, serve, --host, 0.0.0.0, --port, "8000", --workers, "${WORKERS:-1}"]
    ports:
      - "${LISTEN:-127.0.0.1:8000}:8000"
    environment:
      SIXGRID_DATABASE_URL: postgresql://sixgrid@/sixgrid?host=/run/postgresql
      # These are passed on from the shell or from a .env file, if they are set there.
      SIXGRID_PUBLIC_URL:
      SIXGRID_CLIENT_URL:
      SIXGRID_TRUSTED_PROXIES:
      SIXGRID_RATE_LIMITS:
      SIXGRID_ACCESS_LOG:
      SIXGRID_METRICS:
      SIXGRID_KEEPALIVE_SECONDS:
    volumes:
      - socket:/run/postgresql
    depends_on:
      db:
        condition: service_healthy
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped

  db:
    image: postgres:17
    # There is no password because there is no network: the only way in is the socket's volume.
    network_mode: none
    environment:
      POSTGRES_USER: sixgrid
      POSTGRES_HOST_AUTH_METHOD: trust
    volumes:
      - database:/var/lib/postgresql/data
      - socket:/run/postgresql
    healthcheck:
      # This uses TCP, because the temporary server of the first start also answers on the socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, sixgrid]
      interval: 5s
      start_period: 60s
    restart: unless-stopped

volumes:
  database:
  socket:
