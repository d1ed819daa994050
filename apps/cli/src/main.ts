#!/usr/bin/env node
import { runLongbar } from './commands';

process.exitCode = await runLongbar(process.argv.slice(2));
