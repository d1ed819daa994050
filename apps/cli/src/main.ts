#!/usr/bin/env node
import { runLongbar } from './commands';

await runLongbar(process.argv.slice(2));
