/* Answers POJ 1077 and codevs 1225 from the tables in a directory, which is data/ by default.
 *
 *     cc -O2 docs/readers/judge.c -o judge
 *     echo 2 3 4 1 5 x 7 6 8 | ./judge poj1077     # ullddrurdllurdruldr
 *     echo 283104765 | ./judge codevs1225          # 4
 */
#include "slidebase.h"

static const slidebase_puzzle POJ_1077 = {3, 3, {1, 2, 3, 4, 5, 6, 7, 8, 0}, SLIDEBASE_SINGLE_TILE};
static const slidebase_puzzle CODEVS_1225 = {
    3, 3, {1, 2, 3, 8, 0, 4, 7, 6, 5}, SLIDEBASE_SINGLE_TILE};

static void check(slidebase_status status, const char *subject) {
    if (status == SLIDEBASE_OK) return;
    fprintf(stderr, "%s: %s\n", subject, slidebase_message(status));
    exit(1);
}

/* Reads nine cells, with any spacing and x or 0 for the blank. Returns 0 at the input's end. */
static int read_board(uint8_t board[9]) {
    for (int cell = 0; cell < 9; cell++) {
        char symbol;
        if (scanf(" %c", &symbol) != 1) {
            if (cell > 0) check(SLIDEBASE_BAD_BOARD, "the last board");
            return 0;
        }
        board[cell] = (uint8_t)(symbol == 'x' ? 0 : symbol - '0');
    }
    return 1;
}

static slidebase_status print_moves(const slidebase_solver *solver, const uint8_t *board) {
    char moves[SLIDEBASE_MOVES_SIZE];
    slidebase_status status = slidebase_solve(solver, board, moves);
    if (status == SLIDEBASE_OK) puts(moves);
    return status;
}

static slidebase_status print_distance(const slidebase_solver *solver, const uint8_t *board) {
    int distance;
    slidebase_status status = slidebase_distance(solver, board, &distance);
    if (status == SLIDEBASE_OK) printf("%d\n", distance);
    return status;
}

int main(int argc, char **argv) {
    const char *problem = argc == 2 || argc == 3 ? argv[1] : "";
    int is_poj = strcmp(problem, "poj1077") == 0;
    if (!is_poj && strcmp(problem, "codevs1225") != 0) {
        fputs("usage: judge poj1077|codevs1225 [DIRECTORY] < INPUT\n", stderr);
        return 2;
    }
    const slidebase_puzzle *puzzle = is_poj ? &POJ_1077 : &CODEVS_1225;

    char name[SLIDEBASE_NAME_SIZE];
    char path[FILENAME_MAX];
    check(slidebase_table_name(puzzle, name), problem);
    snprintf(path, sizeof path, "%s/%s", argc == 3 ? argv[2] : "data", name);
    slidebase_table table;
    slidebase_solver solver;
    check(slidebase_open(&table, path), name);
    check(slidebase_solver_init(&solver, &table, puzzle), name);

    uint8_t board[9];
    while (read_board(board)) {
        slidebase_status status =
            is_poj ? print_moves(&solver, board) : print_distance(&solver, board);
        if (status == SLIDEBASE_UNSOLVABLE) {
            puts("unsolvable");
        } else {
            check(status, "the input");
        }
    }
    slidebase_close(&table);
    return 0;
}
