// The modules of the package `maze_animator` that Pyodide and a real Python both use, as text.
import accesses from './accesses.py?raw';
import counter from './counter.py?raw';
import data from './data.py?raw';
import environment from './environment.py?raw';
import event_loop from './event_loop.py?raw';
import graphics_stubs from './graphics_stubs.py?raw';
import grids_and_paths from './grids_and_paths.py?raw';
import identities from './identities.py?raw';
import modules from './modules.py?raw';
import provided from './provided.py?raw';
import recorder from './recorder.py?raw';
import rewrite from './rewrite.py?raw';
import run from './run.py?raw';
import tables from './tables.py?raw';
import terminal from './terminal.py?raw';
import tracer from './tracer.py?raw';
import unfold from './unfold.py?raw';
import values from './values.py?raw';
import versions from './versions.py?raw';
import views from './views.py?raw';
import window from './window.py?raw';

export const MODULES = {
  accesses,
  counter,
  data,
  environment,
  event_loop,
  graphics_stubs,
  grids_and_paths,
  identities,
  modules,
  provided,
  recorder,
  rewrite,
  run,
  tables,
  terminal,
  tracer,
  unfold,
  values,
  versions,
  views,
  window,
};
