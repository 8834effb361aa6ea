// This student draws the board in a window, with a library that only Windows has.
#include <easyx.h>

int main() {
    initgraph(640, 480);
    outtextxy(20, 20, "A B B A");
    closegraph();
}
