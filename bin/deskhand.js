#!/usr/bin/env node
require('../out/main/start.js')
