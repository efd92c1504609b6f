// Events are synchronous, so `import()` cannot serve, and most runs meet no date. Node and bundlers
// both put off a `require` until it is reached.
module.exports = () => require('chrono-node/en');
