/* Solves 3x3 boards, nine digits a line, towards a slidebase table's own goal.
 *
 *     cc -std=c99 -O2 reader.c -o reader && echo 867254301 | ./reader 3x3-blank8.tbl
 */
#include "slidebase.h"

static void fail(const char *cause) {
    fprintf(stderr, "%s\n", cause);
    exit(1);
}

static void open_table(slidebase_table *table, const char *path) {
    slidebase_status status = slidebase_open(table, path);
    if (status == SLIDEBASE_CANNOT_READ || status == SLIDEBASE_DAMAGED) {
        fail(slidebase_message(status));
    }
    const slidebase_puzzle *puzzle = &table->puzzle;
    if (puzzle->rows != 3 || puzzle->columns != 3 || puzzle->metric != SLIDEBASE_SINGLE_TILE) {
        fail("not a single-tile 3x3 table of version 1");
    }
}

static void solve(const slidebase_solver *solver, const char *digits) {
    if (strlen(digits) != 9 || strspn("012345678", digits) != 9) {
        fail("a board has each digit from 0 to 8 once");
    }
    uint8_t board[9];
    for (int cell = 0; cell < 9; cell++) board[cell] = (uint8_t)(digits[cell] - '0');
    char moves[SLIDEBASE_MOVES_SIZE];
    slidebase_status status = slidebase_solve(solver, board, moves);
    if (status == SLIDEBASE_OK) {
        printf("%d%s%s\n", (int)strlen(moves), moves[0] ? " " : "", moves);
    } else if (status == SLIDEBASE_UNSOLVABLE) {
        puts("unsolvable");
    } else {
        fail(slidebase_message(status));
    }
}

int main(int argc, char **argv) {
    if (argc != 2) fail("usage: reader TABLE < BOARDS");
    slidebase_table table;
    slidebase_solver solver;
    open_table(&table, argv[1]);
    slidebase_status status = slidebase_solver_init(&solver, &table, &table.puzzle);
    if (status != SLIDEBASE_OK) fail(slidebase_message(status));
    char digits[11];
    while (scanf("%10s", digits) == 1) solve(&solver, digits);
    slidebase_close(&table);
    return 0;
}
