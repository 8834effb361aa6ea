/* This is linked into the debug build of a C or C++ program. If the program hangs, this stops it,
 * and the sanitizer then prints its stack. diagnostics.rs reads that. */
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
