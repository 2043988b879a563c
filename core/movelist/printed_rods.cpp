#include "core/movelist/printed_rods.h"

#include "core/position.h"

#include <algorithm>

namespace hanoi::movelist {
namespace {

/// "A -> [3, 2]"
bool pointsToDisks(const std::vector<Token>& line) {
    return line.size() > 3 && line[0].value.isName() && line[1].kind == Kind::Arrow && line[2].kind == Kind::Open &&
           std::none_of(line.begin() + 1, line.end(), [](const Token& token) { return token.value.isName(); });
}

} // namespace

void dropPrintedRods(std::vector<Token>& line) {
    if (line.empty() || line.back().kind != Kind::Close)
        return;
    if (pointsToDisks(line))
        line.clear();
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
