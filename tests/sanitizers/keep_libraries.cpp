// Linked into sanitizer builds only. Once Mesa's driver is unloaded, its globals look like leaks
// and its stack frames have no names, so here no library is ever unloaded.
extern "C" int dlclose(void* /*library*/) {
  return 0;
}
