/* Linked into the debug build of a C or C++ program. Aborts a program that hangs, so that the
 * sanitizer prints a stack trace for diagnostics.rs to parse. */
#include <signal.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

static void stop(int signal) {
    write(2, "lianliankan: stopped\n", 21);
    abort();
}

__attribute__((constructor)) static void start_the_timer(void) {
    struct itimerval when = {{0, 0}, {0, 30000}};
    if (!getenv("STOP_SOON")) return;
    signal(SIGVTALRM, stop);
    setitimer(ITIMER_VIRTUAL, &when, 0);
}
