"""The process that keeps a server's workers alive."""

from uvicorn.supervisors import Multiprocess


class Supervisor(Multiprocess):
    def keep_subprocess_alive(self) -> None:
        # uvicorn also holds each worker's end of the pipe. If a worker died during a health check,
        # the pipe would stay open, and uvicorn would wait for the check's whole timeout.
        for worker in self.processes:
            worker.child_conn.close()
        super().keep_subprocess_alive()
