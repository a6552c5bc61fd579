/* The floor: JOBS processes that start PROGRAM on each FOLDER/N.in, and do nothing else. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static int start_each(char *program, const char *folder, int first, int count, int step) {
    char *arguments[] = {program, NULL}, *environment[] = {NULL}, path[4096];
    int sink = open("/dev/null", O_WRONLY);
    for (int at = first; at < count; at += step) {
        snprintf(path, sizeof path, "%s/%d.in", folder, at);
        int input = open(path, O_RDONLY), status;
        if (vfork() == 0) {
            dup2(input, 0);
            dup2(sink, 1);
            execve(program, arguments, environment);
            _exit(127);
        }
        close(input);
        if (input < 0 || wait(&status) < 0 || status != 0) return 1;
    }
    return 0;
}

int main(int count, char **words) {
    if (count != 5) return fputs("usage: floor PROGRAM FOLDER CASES JOBS\n", stderr), 2;
    int jobs = atoi(words[4]), status, failed = 0;
    for (int job = 0; job < jobs; job++) {
        if (fork() == 0) _exit(start_each(words[1], words[2], job, atoi(words[3]), jobs));
    }
    while (wait(&status) > 0) failed |= status != 0;
    return failed;
}
