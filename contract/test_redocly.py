def test_the_spec_passes_the_recommended_rules(run):
    report = run(
        *("node_modules/.bin/redocly", "lint", "openapi/openapi.json", "--format", "stylish"),
        REDOCLY_TELEMETRY="off",
        REDOCLY_SUPPRESS_UPDATE_NOTICE="true",
    )
    assert "openapi/openapi.json: validated" in report
