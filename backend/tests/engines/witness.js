// Runs before the client, and keeps its errors where they outlast a reload.
function note(error) {
  sessionStorage.errors = `${sessionStorage.errors ?? ""}${location.hash}: ${error}\n`;
}

addEventListener("error", (event) => note(event.message ?? event.target.outerHTML), true);
addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
addEventListener("unhandledrejection", (event) => {
  // The client's own listener comes later, and marks the rejections that it expects.
  setTimeout(() => event.defaultPrevented || note(event.reason));
});
console.error = note;
