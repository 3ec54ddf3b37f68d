// For every Vitest test: unless it stands in for the server itself, a request is never answered, and goes nowhere.
globalThis.fetch = () => new Promise(() => {});
