/* Preloaded into a program that ran out of time. At each tick it adds to the file `samples`:
 *
 *   state PLACE HASH   where the running thread is, and a hash of its registers and stack
 *   0xADDRESS ...      its frames in the executable, innermost first, and then an empty line
 *   changed            its registers and stack are as they once were, but its memory is not
 *   repeated           all of its state is as it once was; the program is ended a few ticks later
 *
 * HARNESS_SAMPLER is `working`, `proving` (which may find `repeated`), `waiting` (ticks come by the
 * clock), or `states` (no frames, for a runtime's compiled code).
 *
 * To the file `reads` it adds `tick` at each tick, and then `past-end` and the frames of the first
 * read that finds the input at its end. With HARNESS_SAMPLER_READS it does only that, with no
 * frames, beside a runtime's own sampler. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <ucontext.h>
#include <unistd.h>
#include <unwind.h>

enum { CYCLE_TICKS = 32, LONG_STAY = 12, MOST_FRAMES = 48, SLOTS = 4096, RED_ZONE = 128, STACK_BYTES = 4096 };
/* What may be read to hash all of memory: at first, and then for each tick. */
static const int64_t FIRST_CREDIT = 64 << 20, TICK_CREDIT = 1 << 20;

/* A reader with a buffer of its own may ask for more before each of its last few numbers. */
enum { SPARE_BLOCK_READS = 256 };

static const char REPEATED[] = "repeated\n";

/* All that the sampler changes. It is mapped as shared, which keeps it out of the hash. */
static struct {
    struct { uint64_t thread, whole, moves; } seen[SLOTS];
    /* The latest hash of the thread, how often that has changed, and the ticks since it did. */
    uint64_t latest, moves, stay;
    int64_t credit;
    /* `in_cycle` counts the ticks since the state repeated, which show what calls the cycle has. */
    int is_large, in_cycle;
    int has_read_past, block_reads;
    uint64_t chunk[8192];
    char maps[1 << 16];
} *own;
static int samples, reads, memory, wants_states, wants_frames, wants_proof, timer;
static struct itimerval interval;
static uintptr_t base, code_start, code_end;

struct sample { char text[64 + MOST_FRAMES * 20]; int length, frames, depth; };

static uint64_t mix(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15u;
    return hash ^ hash >> 29;
}

/* Through /proc, where an unmapped page ends the read and not the program. */
static uint64_t mix_memory(uint64_t hash, uintptr_t from, uintptr_t to) {
    while (from < to) {
        size_t wanted = to - from < sizeof own->chunk ? to - from : sizeof own->chunk;
        ssize_t got = pread(memory, own->chunk, wanted, (off_t)from);
        if (got <= 0) break;
        for (ssize_t at = 0; at < got / 8; at++) hash = mix(hash, own->chunk[at]);
        from += (size_t)got;
    }
    return hash;
}

/* Of every page that the program can write. 0 if that cannot be had, or is over `most` bytes. */
static uint64_t hash_whole(uintptr_t stack, uintptr_t most) {
    int file = open("/proc/self/maps", O_RDONLY);
    size_t length = 0, room = sizeof own->maps - 1;
    for (ssize_t got; (got = read(file, own->maps + length, room - length)) > 0;) length += got;
    close(file);
    if (length == 0 || length == room) return 0;
    own->maps[length] = 0;
    uint64_t hash = 1;
    for (char *line = own->maps; *line; line = strchr(line, '\n') + 1) {
        uintptr_t from = strtoull(line, &line, 16), to = strtoull(line + 1, &line, 16);
        if (line[2] != 'w' || from == (uintptr_t)own) continue;
        /* This handler's own frames lie below the program's. */
        if (from <= stack && stack < to) from = stack;
        if (to - from > most) return 0;
        most -= to - from;
        own->credit -= (int64_t)(to - from);
        hash = mix_memory(hash, from, to);
    }
    return hash | 1;
}

/* With a second thread, part of the state is out of sight. */
static int has_one_thread(void) {
    struct stat folder;
    return stat("/proc/self/task", &folder) == 0 && folder.st_nlink == 3;
}

/* The line that says how this state compares with earlier ones, if that is known.
 * Two ticks may come with no step of the program between them. So it must have been elsewhere
 * meanwhile, or else have stayed for long, as a loop of one instruction does. */
static const char *compare(uint64_t thread, uintptr_t stack) {
    __typeof__(&own->seen[0]) slot = &own->seen[thread % SLOTS];
    own->credit += TICK_CREDIT;
    own->stay = thread == own->latest ? own->stay + 1 : 0;
    own->moves += own->stay == 0;
    own->latest = thread;
    if (slot->thread != thread) {
        /* A large memory is hashed only for a thread's state that has come again. */
        int is_cheap = !own->is_large && own->credit >= 0 && has_one_thread();
        slot->whole = is_cheap ? hash_whole(stack, TICK_CREDIT) : 0;
        slot->thread = thread, slot->moves = own->moves;
        own->is_large |= is_cheap && !slot->whole;
        return "";
    }
    int is_apart = slot->whole == 0 || slot->moves != own->moves || own->stay % LONG_STAY == 0;
    if (!is_apart || own->credit < 0 || !has_one_thread()) return "";
    uint64_t before = slot->whole;
    slot->whole = hash_whole(stack, 1u << 30), slot->moves = own->moves, own->stay = 0;
    return !before || !slot->whole ? "" : before == slot->whole ? REPEATED : "changed\n";
}

static _Unwind_Reason_Code add_frame(struct _Unwind_Context *frame, void *data) {
    struct sample *sample = data;
    int is_exact = 0;
    uintptr_t address = _Unwind_GetIPInfo(frame, &is_exact);
    /* A return address may belong to the line after the call. */
    address -= !is_exact;
    if (code_start <= address && address < code_end) {
        sample->length += sprintf(sample->text + sample->length, "%#zx\n", address - base);
        sample->frames++;
    }
    return sample->frames < MOST_FRAMES && ++sample->depth < 200 ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void take_sample(mcontext_t *machine) {
#if defined(__x86_64__)
    uintptr_t place = machine->gregs[REG_RIP], stack = machine->gregs[REG_RSP] - RED_ZONE;
    uint64_t hash = mix_memory(0, (uintptr_t)machine->gregs, (uintptr_t)&machine->gregs[REG_EFL + 1]);
    hash = mix_memory(hash, (uintptr_t)machine->fpregs->_st, (uintptr_t)&machine->fpregs->_xmm[16]);
#elif defined(__aarch64__)
    /* The vector registers are the first record after the general ones. */
    uintptr_t place = machine->pc, stack = machine->sp;
    uint64_t hash = mix_memory(0, (uintptr_t)machine->regs, (uintptr_t)(&machine->pstate + 1));
    hash = mix_memory(hash, (uintptr_t)machine->__reserved, (uintptr_t)machine->__reserved + 528);
#else
#error "no sampler for this processor"
#endif
    hash = mix_memory(hash, stack, stack + STACK_BYTES);
    /* Reading and writing are progress too, which a pipe does not show. */
    off_t taken = lseek(0, 0, SEEK_CUR), given = lseek(1, 0, SEEK_CUR);
    hash = mix(mix(hash, (uint64_t)taken), (uint64_t)given);
    int is_known = memory >= 0 && taken >= 0 && given >= 0;

    struct sample sample = {.length = 0};
    if (is_known) sample.length = sprintf(sample.text, "state %zx %llx\n", place, (unsigned long long)hash);
    if (wants_frames) _Unwind_Backtrace(add_frame, &sample);
    const char *found = wants_proof && is_known && !own->in_cycle ? compare(hash, stack) : "";
    own->in_cycle += own->in_cycle || found == REPEATED;
    sample.length += sprintf(sample.text + sample.length, "%s\n", found);
    if (write(samples, sample.text, (size_t)sample.length) > 0 && own->in_cycle > CYCLE_TICKS) _exit(1);
}

static void tick(int signal, siginfo_t *info, void *context) {
    (void)signal, (void)info;
    int error = errno;
    if (wants_states) take_sample(&((ucontext_t *)context)->uc_mcontext);
    own->has_read_past = write(reads, "tick\n", 5) < 0;
    /* Set anew for each tick, so that no two overlap and the program runs between them. */
    setitimer(timer, &interval, NULL);
    errno = error;
}

static void note_past_end(int is_block) {
    if (!interval.it_value.tv_usec || own->has_read_past) return;
    if (is_block && wants_frames && own->block_reads < SPARE_BLOCK_READS) {
        own->block_reads++;
        return;
    }
    /* A tick must not enter the unwinder while this is in it. */
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    struct sample sample = {.text = "past-end\n", .length = 9};
    if (wants_frames) _Unwind_Backtrace(add_frame, &sample);
    sample.text[sample.length++] = '\n';
    own->has_read_past = write(reads, sample.text, (size_t)sample.length) > 0;
    sigprocmask(SIG_SETMASK, &before, NULL);
}

/* A runtime may have opened it anew, or copied its descriptor. */
static int is_input(int file) {
    struct stat its, input;
    return !fstat(file, &its) && !fstat(0, &input) && its.st_ino == input.st_ino && its.st_dev == input.st_dev;
}

/* Once at the end, the C and C++ libraries ask the system no more, so their own functions are
 * watched too. The labels keep these apart from the headers' inline forms. */
#define WATCH(type, name, parameters, arguments, is_past_end, is_block) \
    type watched_##name parameters __asm__(#name); \
    type watched_##name parameters { \
        static type (*real) parameters; \
        if (!real) real = dlsym(RTLD_NEXT, #name); \
        type got = real arguments; \
        if (is_past_end) note_past_end(is_block); \
        return got; \
    }
#define WATCH_SCANF(name, scanner, stream, ...) \
    int watched_##name(__VA_ARGS__, ...) __asm__(#name); \
    int watched_##name(__VA_ARGS__, ...) { \
        static int (*real)(FILE *, const char *, va_list); \
        if (!real) real = dlsym(RTLD_NEXT, #scanner); \
        va_list values; \
        va_start(values, format); \
        int got = real(stream, format, values); \
        va_end(values); \
        if (got == EOF && feof(stream)) note_past_end(0); \
        return got; \
    }
#define WATCH_SCANFS(prefix) \
    WATCH_SCANF(prefix##scanf, prefix##vfscanf, stdin, const char *format) \
    WATCH_SCANF(prefix##fscanf, prefix##vfscanf, from, FILE *from, const char *format)

WATCH_SCANFS()
WATCH_SCANFS(__isoc99_)
WATCH_SCANFS(__isoc23_)
WATCH(int, getchar, (void), (), got == EOF, 0)
WATCH(int, getc, (FILE *from), (from), got == EOF, 0)
WATCH(int, fgetc, (FILE *from), (from), got == EOF, 0)
/* What `getchar_unlocked` calls. */
WATCH(int, __uflow, (FILE *from), (from), got == EOF, 0)
WATCH(char *, gets, (char *to), (to), !got, 0)
WATCH(char *, fgets, (char *to, int size, FILE *from), (to, size, from), !got, 0)
WATCH(char *, __fgets_chk, (char *to, size_t room, int size, FILE *from), (to, room, size, from), !got, 0)
WATCH(ssize_t, __getdelim, (char **to, size_t *size, int end, FILE *from), (to, size, end, from), got < 0, 0)
WATCH(size_t, fread, (void *to, size_t size, size_t count, FILE *from), (to, size, count, from), !got && feof(from), 1)
WATCH(ssize_t, read, (int file, void *to, size_t size), (file, to, size), !got && size && is_input(file), 1)

static int is_cin_at_end(void *stream) {
    static void *cin;
    static _Bool (*eof)(void *);
    if (!cin) cin = dlsym(RTLD_DEFAULT, "_ZSt3cin");
    if (!eof) eof = dlsym(RTLD_DEFAULT, "_ZNKSt9basic_iosIcSt11char_traitsIcEE3eofEv");
    /* Its state is in a virtual base, whose offset stands before its table of functions. */
    return stream == cin && eof && eof((char *)stream + (*(intptr_t **)stream)[-3]);
}

/* Every read of an `istream` first makes a sentry, whose one field says whether it may go on. */
WATCH(void *, _ZNSi6sentryC1ERSib, (_Bool *sentry, void *from, _Bool keeps_spaces), (sentry, from, keeps_spaces), !*sentry && is_cin_at_end(from), 0)

/* The first object is the executable. */
static int find_code(struct dl_phdr_info *object, size_t size, void *data) {
    (void)size, (void)data;
    base = object->dlpi_addr;
    for (const ElfW(Phdr) *part = object->dlpi_phdr; part < object->dlpi_phdr + object->dlpi_phnum; part++) {
        if (part->p_type == PT_LOAD && part->p_flags & PF_X) {
            code_start = base + part->p_vaddr, code_end = code_start + part->p_memsz;
        }
    }
    return 1;
}

__attribute__((constructor)) static void start(void) {
    const char *mode = getenv("HARNESS_SAMPLER");
    own = mmap(NULL, sizeof *own, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    samples = open("samples", O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    reads = open("reads", O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    /* A handler reads too, and must find the real function already looked up. */
    if (!mode || own == MAP_FAILED || samples < 0 || watched_read(-1, NULL, 0) > 0) return;
    memory = open("/proc/self/mem", O_RDONLY | O_CLOEXEC);
    own->credit = FIRST_CREDIT;
    wants_states = !getenv("HARNESS_SAMPLER_READS");
    wants_frames = wants_states && strcmp(mode, "states") != 0;
    wants_proof = strcmp(mode, "proving") == 0;
    int is_waiting = strcmp(mode, "waiting") == 0;
    dl_iterate_phdr(find_code, NULL);
    /* The unwinder sets itself up on first use, which must not be in a handler. */
    _Unwind_Backtrace(add_frame, &(struct sample){.length = 0});

    /* Node's own profiler takes SIGPROF. */
    timer = is_waiting ? ITIMER_REAL : wants_frames ? ITIMER_PROF : ITIMER_VIRTUAL;
    struct sigaction action = {.sa_sigaction = tick, .sa_flags = SA_SIGINFO | SA_RESTART};
    sigaction(is_waiting ? SIGALRM : wants_frames ? SIGPROF : SIGVTALRM, &action, NULL);
    interval.it_value.tv_usec = is_waiting ? 200000 : 1000;
    setitimer(timer, &interval, NULL);
}
