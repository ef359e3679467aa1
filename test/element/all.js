// web-test-runner.config.js fills this with an import of every test file here.
