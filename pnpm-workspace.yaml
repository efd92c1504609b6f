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

# pnpm would otherwise take npm's silence from .npmrc, and hide its own errors.
loglevel: info
