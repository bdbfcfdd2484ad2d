version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - misspell # no locale: prose is British, while JSON and the API say "colors"
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    # Imports run one way: see docs/architecture.md. Each rule names a folder, and bars it to every
    # file but those after a "!". So a new folder can import nothing internal until it has a place here.
    depguard:
      rules:
        frontend:
          files: [$all, "!$test", "!${base-path}/cmd/**", "!${base-path}/internal/frontend/**"]
          deny: [{pkg: github.com/cubecoach/cubecoach/internal/frontend, desc: imports run one way}]
        api:
          files: [$all, "!$test", "!${base-path}/cmd/**", "!${base-path}/internal/{frontend,api}/**"]
          deny: [{pkg: github.com/cubecoach/cubecoach/internal/api, desc: imports run one way}]
        pipeline:
          files: [$all, "!$test", "!${base-path}/cmd/**", "!${base-path}/internal/{frontend,api,pipeline}/**"]
          deny: [{pkg: github.com/cubecoach/cubecoach/internal/pipeline, desc: imports run one way}]
        vision:
          files: [$all, "!$test", "!${base-path}/{cmd,vision}/**", "!${base-path}/internal/{frontend,api,pipeline,media}/**"]
          deny: [{pkg: github.com/cubecoach/cubecoach/vision, desc: it links OpenCV}]
        media:
          files: [$all, "!$test", "!${base-path}/{cmd,vision}/**", "!${base-path}/internal/{frontend,api,pipeline,media}/**"]
          deny: [{pkg: github.com/cubecoach/cubecoach/internal/media, desc: imports run one way}]
        sim:
          files: [$all, "!$test", "!${base-path}/internal/{frontend,sim}/**"]
          deny: [{pkg: github.com/cubecoach/cubecoach/internal/sim, desc: only the demo and tests may use the simulator}]
        render:
          files: [$all, "!$test", "!${base-path}/{cmd,vision}/**", "!${base-path}/internal/{frontend,api,pipeline,media,sim,render}/**"]
          deny: [{pkg: github.com/cubecoach/cubecoach/internal/render, desc: imports run one way}]
        timer:
          files: [$all, "!$test", "!${base-path}/{cmd,vision}/**", "!${base-path}/internal/{frontend,api,pipeline,media,sim,render,timer}/**"]
          deny: [{pkg: github.com/cubecoach/cubecoach/internal/timer, desc: imports run one way}]
        coach:
          files: [$all, "!$test", "!${base-path}/{cmd,vision}/**", "!${base-path}/internal/{frontend,api,pipeline,media,sim,render,timer,coach}/**"]
          deny: [{pkg: github.com/cubecoach/cubecoach/internal/coach, desc: imports run one way}]
        follow:
          files: [$all, "!$test", "!${base-path}/{cmd,vision}/**", "!${base-path}/internal/{frontend,api,pipeline,media,sim,render,timer,coach,follow}/**"]
          deny: [{pkg: github.com/cubecoach/cubecoach/internal/follow, desc: imports run one way}]
        scan:
          files: [$all, "!$test", "!${base-path}/{cmd,vision,scan}/**", "!${base-path}/internal/{frontend,api,pipeline,media,sim,render,timer,coach,follow}/**"]
          deny: [{pkg: github.com/cubecoach/cubecoach/scan, desc: imports run one way}]
        assemble:
          files: [$all, "!$test", "!${base-path}/{cmd,vision,scan}/**", "!${base-path}/internal/{frontend,api,pipeline,media,sim,render,timer,coach,follow,assemble}/**"]
          deny: [{pkg: github.com/cubecoach/cubecoach/internal/assemble, desc: imports run one way}]
        detect:
          files: [$all, "!$test", "!${base-path}/{cmd,vision,scan}/**", "!${base-path}/internal/{frontend,api,pipeline,media,sim,render,timer,coach,follow,assemble,detect}/**"]
          deny: [{pkg: github.com/cubecoach/cubecoach/internal/detect, desc: imports run one way}]
        solve:
          files: [$all, "!$test", "!${base-path}/{cmd,vision,scan,solve}/**", "!${base-path}/internal/{frontend,api,pipeline,media,sim,render,timer,coach,follow,assemble,detect}/**"]
          deny: [{pkg: github.com/cubecoach/cubecoach/solve, desc: imports run one way}]
        teach:
          files: [$all, "!$test", "!${base-path}/{cmd,vision,scan,solve}/**", "!${base-path}/internal/{frontend,api,pipeline,media,sim,render,timer,coach,follow,assemble,detect,teach}/**"]
          deny: [{pkg: github.com/cubecoach/cubecoach/internal/teach, desc: imports run one way}]
        words:
          files: [$all, "!$test", "!${base-path}/{cmd,vision,scan,solve}/**", "!${base-path}/internal/{frontend,api,pipeline,media,sim,render,timer,coach,follow,assemble,detect,teach,words}/**"]
          deny: [{pkg: github.com/cubecoach/cubecoach/internal/words, desc: imports run one way}]
        store:
          files: [$all, "!$test", "!${base-path}/{cmd,vision,scan,solve}/**", "!${base-path}/internal/{frontend,api,pipeline,media,sim,render,timer,coach,follow,assemble,detect,teach,words,store}/**"]
          deny: [{pkg: github.com/cubecoach/cubecoach/internal/store, desc: imports run one way}]
        model:
          files: [$all, "!$test", "!${base-path}/{cmd,vision,scan,solve}/**", "!${base-path}/internal/{frontend,api,pipeline,media,sim,render,timer,coach,follow,assemble,detect,teach,words,store,model}/**"]
          deny: [{pkg: github.com/cubecoach/cubecoach/internal/model, desc: imports run one way}]
        leaves:
          files: ["${base-path}/internal/{geometry,fault,assign}/**", "!$test"]
          deny: [{pkg: github.com/cubecoach/cubecoach/cube, desc: imports run one way}, {pkg: github.com/cubecoach/cubecoach/calibrate, desc: imports run one way}]
        geometry:
          files: ["${base-path}/internal/{fault,assign}/**", "!$test"]
          deny: [{pkg: github.com/cubecoach/cubecoach/internal/geometry, desc: imports run one way}]
        fault:
          files: ["${base-path}/internal/assign/**", "!$test"]
          deny: [{pkg: github.com/cubecoach/cubecoach/internal/fault, desc: imports run one way}]
        testenv:
          files: [$all, "!$test"]
          deny: [{pkg: github.com/cubecoach/cubecoach/internal/testenv, desc: it is for tests}]
        gocv:
          files: [$all, "!$test", "!${base-path}/vision/**", "!${base-path}/internal/media/**"]
          deny: [{pkg: gocv.io/x/gocv, desc: the core builds without OpenCV}]
        cobra-and-viper:
          files: [$all, "!$test", "!${base-path}/cmd/**", "!${base-path}/internal/store/config/**"]
          deny: [{pkg: github.com/spf13, desc: only the command line reads flags and settings}]
        config:
          files: [$all, "!$test", "!${base-path}/cmd/**", "!${base-path}/internal/{frontend,store/config}/**"]
          deny: [{pkg: github.com/cubecoach/cubecoach/internal/store/config, desc: pass the values in as options}]
        no-http-in-api:
          files: ["${base-path}/internal/api/**", "!$test"]
          deny: [{pkg: net/http, desc: HTTP belongs in frontend/web}]
        no-io-in-logic:
          files: ["${base-path}/internal/{detect,assemble,follow,coach}/**", "!$test"]
          deny:
            - {pkg: os, desc: the logic does no I/O}
            - {pkg: net, desc: the logic does no I/O}
            - {pkg: log, desc: the logic does no I/O}
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    paths:
      - node_modules
    presets:
      - std-error-handling # unchecked Close, Flush, Remove and printing

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
