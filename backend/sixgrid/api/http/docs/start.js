// Without `validatorUrl: null`, Swagger UI would send the spec's address to an outside host.
globalThis.SwaggerUIBundle({
  url: "openapi.json",
  dom_id: "#docs",
  validatorUrl: null,
  deepLinking: true,
  tryItOutEnabled: true,
});
