"""The process that keeps a server's workers alive."""

from uvicorn.supervisors import Multiprocess


class Supervisor(Multiprocess):
    def keep_subprocess_alive(self) -> None:
        # uvicorn also holds each worker's end of the pipe. So it would not see a worker die during
        # a health check, and would wait as long as for one that hangs.
        for worker in self.processes:
            worker.child_conn.close()
        super().keep_subprocess_alive()
