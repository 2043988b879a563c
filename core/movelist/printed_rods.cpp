#include "core/movelist/printed_rods.h"

#include "core/position.h"

namespace hanoi::movelist {

void dropPrintedRods(std::vector<Token>& line) {
    if (line.empty() || line.back().kind != Kind::Close)
        return;
    // Three lists of moves would name some rod twice, but three rods never hold the same disk.
    DiskSet seen = 0;
    std::size_t lists = 0;
    bool inList = false;
    auto token = line.end();
    while (token != line.begin() && (lists < allRods.size() || token[-1].kind == Kind::Open)) {
        --token;
        const auto [alphabet, number] = token->value;
        if (token->kind == Kind::Open || token->kind == Kind::Close) {
            lists += inList && token->kind == Kind::Open ? 1U : 0U;
            inList = token->kind == Kind::Close;
        } else if (inList && alphabet == Alphabet::Number && number >= 1 && number <= maxDisks &&
                   (seen & only(static_cast<int>(number))) == 0) {
            seen |= only(static_cast<int>(number));
        } else if (token->kind != Kind::Comma) {
            return;
        }
    }
    if (lists == allRods.size())
        line.erase(token, line.end());
}

} // namespace hanoi::movelist
