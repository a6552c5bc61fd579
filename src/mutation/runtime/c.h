/* Put before a C or C++ source. It includes no header, whose names could clash with the source's. */

#define HM_QUOTED(text) #text
#define HM_PREFIX(prefix) HM_QUOTED(prefix)
#define HM_SYMBOL(name) __asm__(HM_PREFIX(__USER_LABEL_PREFIX__) name)
#define HM_INLINE static inline __attribute__((always_inline))

/* The source may go on to define `int` as `long long`. */
typedef long long hm_wide;
typedef unsigned long long hm_unsigned_wide;
typedef long hm_long;
typedef unsigned long hm_unsigned_long;

char *hm_getenv(const char *) HM_SYMBOL("getenv");
hm_wide hm_atoll(const char *) HM_SYMBOL("atoll");
int hm_dprintf(int, const char *, ...) HM_SYMBOL("dprintf");
__attribute__((noreturn)) void hm_exit(int) HM_SYMBOL("_Exit");

/* Not `char`, which the optimiser must assume that any store can change. */
static short hm_switches[HM_MUTANTS + 1];
static int hm_tracing;
static hm_wide hm_steps_left, hm_steps[HM_BODIES];

__attribute__((constructor(101))) static void hm_start(void) {
    const char *switches = hm_getenv("HARNESS_MUTANTS");
    for (int id = 0; switches[id]; id++) hm_switches[id] = switches[id] == '1';
    hm_tracing = hm_getenv("HARNESS_TRACE") != 0;
    hm_steps_left = hm_atoll(hm_getenv("HARNESS_STEPS"));
}

__attribute__((destructor(101))) static void hm_report(void) {
    static char switches[HM_MUTANTS + 1];
    for (int id = 0; id < HM_MUTANTS; id++) switches[id] = (char)('0' + hm_switches[id]);
    hm_dprintf(2, "\nharness-mutants %s", switches);
    for (int body = 0; body < HM_BODIES; body++) hm_dprintf(2, " %lld", hm_steps[body]);
    hm_dprintf(2, "\n");
}

__attribute__((noreturn, cold, noinline)) static void hm_stop(void) {
    hm_dprintf(2, "\nharness-mutants stopped\n");
    hm_exit(1);
}

HM_INLINE void hm_step(int body) {
    hm_steps[body]++;
    if (--hm_steps_left < 0) hm_stop();
}

#define hm_on(id) __builtin_expect(hm_switches[id], 0)

HM_INLINE int hm_take(int id) {
    hm_switches[id] = !hm_tracing;
    return !hm_tracing;
}

HM_INLINE hm_wide hm_cut(int id, hm_wide value) {
    return hm_on(id) && value != (int)value && hm_take(id) ? (int)value : value;
}

#ifdef __cplusplus
template <class T> HM_INLINE T hm_narrow(int, T value) { return value; }
template <class T> HM_INLINE void hm_narrow_in_place(int, T &&) {}
#define HM_NARROWS(T) \
    HM_INLINE T hm_narrow(int id, T value) { return hm_cut(id, value); } \
    HM_INLINE void hm_narrow_in_place(int id, T &value) { value = hm_cut(id, value); }
HM_NARROWS(hm_wide)
HM_NARROWS(hm_unsigned_wide)
HM_NARROWS(hm_long)
HM_NARROWS(hm_unsigned_long)
#else
#define hm_narrow(id, expression) ({ \
    __auto_type hm_value = expression; \
    _Generic(hm_value, hm_wide: 1, hm_unsigned_wide: 1, hm_long: 1, hm_unsigned_long: 1, default: 0) \
        ? (__typeof__(hm_value))hm_cut(id, (hm_wide)hm_value) : hm_value; })
#endif
