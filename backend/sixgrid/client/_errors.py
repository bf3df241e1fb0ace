"""The one exception that the client raises."""

from http import HTTPStatus

import httpx


class ApiError(Exception):
    """A request that failed. Branch on `code`; show `detail` to people.

    `code` is the server's, or one of the client's own two: `unreachable` when no response came
    (then `status` is None), and `bad_response` when the response did not come from Sixgrid.
    """

    def __init__(
        self,
        code: str,
        detail: str,
        status: int | None = None,
        errors: dict[str, str] | None = None,
        retry_after: float | None = None,
    ) -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail
        self.status = status
        self.errors = errors or {}
        """For `invalid_request`, what is wrong with each field."""
        self.retry_after = retry_after
        """The seconds that the server asked to wait, if it did."""

    def __str__(self) -> str:
        return f"{self.detail} ({self.code})"


def refusal(response: httpx.Response) -> ApiError:
    """Turns an unsuccessful response into an error."""
    try:
        problem = response.json()
        errors = {each["field"]: each["message"] for each in problem.get("errors") or ()}
        error = ApiError(problem["code"], problem["detail"], response.status_code, errors)
    except (ValueError, KeyError, TypeError, AttributeError):
        error = bad_response(response)
    wait = response.headers.get("Retry-After", "")
    error.retry_after = float(wait) if wait.isdecimal() else None
    return error


def bad_response(response: httpx.Response) -> ApiError:
    status = response.status_code
    what = "something else" if status == HTTPStatus.OK else f"status {status}"
    if location := response.headers.get("Location"):
        what += f", pointing to {location}"
    detail = f"Expected an answer of Sixgrid's API from {response.url}, but got {what}."
    return ApiError("bad_response", detail, status)


def unreachable(url: str, cause: Exception) -> ApiError:
    reason = str(cause).rstrip(".") or type(cause).__name__
    return ApiError("unreachable", f"No answer from {url}: {reason}. Is the server running?")
