packages:
  - packages/*
  - apps/*

allowBuilds:
  '@parcel/watcher': false
  '@swc/core': false
  '@tensorflow/tfjs-node': false
  core-js: false
  esbuild: false
  unrs-resolver: false

# pnpm would install this optional peer, which is large. `npm run setup:onnx` does that when asked.
overrides:
  onnxruntime-node: '-'

# pnpm would otherwise take npm's silence from .npmrc, and hide its own errors.
loglevel: info
