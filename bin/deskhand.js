#!/usr/bin/env node
require('node:module').enableCompileCache()
require('../out/main/cli.js')
