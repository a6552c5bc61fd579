// A plugin for GCC that adds `#pragma harness instantiate`. GCC's own headers for plugins are seldom
// installed, so the two functions are declared here. A GCC that lacks one refuses to load this.
struct cpp_reader;
void c_register_pragma(const char *space, const char *name, void (*handle)(cpp_reader *));
void instantiate_pending_templates(int retries);

static void instantiate(cpp_reader *) { instantiate_pending_templates(0); }

extern "C" {
int plugin_is_GPL_compatible;

int plugin_init(void *, void *) {
    c_register_pragma("harness", "instantiate", instantiate);
    return 0;
}
}
