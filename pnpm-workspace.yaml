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
