#include "core/movelist/vocabulary.h"

#include <algorithm>
#include <array>

namespace hanoi::movelist {
namespace {

struct Synonyms {
    Meaning meaning;
    std::string_view words;
};

constexpr std::array synonyms{
    Synonyms{{Kind::Verb}, "move moved moving mv transfer transferred shift shifted take took put place placed"},
    Synonyms{{Kind::Disk}, "disk disc ring plate piece"},
    Synonyms{{Kind::From}, "from off frm"},
    Synonyms{{Kind::To}, "to onto into towards toward"},
    Synonyms{{Kind::Rod}, "rod peg pole tower stack post pillar pin needle column stick spindle pile"},
    Synonyms{{Kind::Disks}, "disks discs rings plates pieces"},
    Synonyms{{Kind::Moves}, "moves steps times"},
    Synonyms{{Kind::Step}, "step turn iteration"},
    Synonyms{{Kind::On}, "on"},
    Synonyms{{Kind::Of}, "of"},
    Synonyms{{Kind::Via}, "via using through"},
    Synonyms{{Kind::Filler}, "the top topmost number num no nr id size goes st nd rd th an as at by be am pm"},
    Synonyms{{Kind::Summary},
             "hanoi enter input choose how total minimum solve solved solving solution sequence task everything"},
    Synonyms{{Kind::Value, {Alphabet::Place, 0}}, "left"},
    Synonyms{{Kind::Value, {Alphabet::Place, 1}}, "middle mid centre center"},
    Synonyms{{Kind::Value, {Alphabet::Place, 2}}, "right"},
    Synonyms{{Kind::Value, {Alphabet::Purpose, 0}}, "source src start origin beg"},
    Synonyms{{Kind::Value, {Alphabet::Purpose, 1}},
             "auxiliary auxilary auxillary aux spare temp temporary tmp helper buffer intermediate"},
    Synonyms{{Kind::Value, {Alphabet::Purpose, 2}}, "destination dest dst target goal end"},
    Synonyms{{Kind::Value, {Alphabet::Ordinal, 0}}, "first"},
    Synonyms{{Kind::Value, {Alphabet::Ordinal, 1}}, "second"},
    Synonyms{{Kind::Value, {Alphabet::Ordinal, 2}}, "third"},
    Synonyms{{Kind::Value, {Alphabet::Missing}}, "none null nil undefined nan"},
    // French, which the window speaks too.
    Synonyms{{Kind::Verb}, "déplacer déplace déplacez déplacé déplacement deplacer deplace deplacez deplacement"},
    Synonyms{{Kind::Disk}, "disque anneau"},
    Synonyms{{Kind::From}, "de du depuis"},
    Synonyms{{Kind::To}, "vers à au sur"},
    Synonyms{{Kind::Rod}, "tige tour piquet pilier poteau"},
    Synonyms{{Kind::Disks}, "disques anneaux"},
    Synonyms{{Kind::Moves}, "coups déplacements deplacements mouvements"},
    Synonyms{{Kind::Step}, "coup étape Étape etape"},
    Synonyms{{Kind::Filler}, "le la numéro"},
};

struct Slot {
    std::string_view word;
    Meaning meaning;
};

/// Most of a list's bytes are words, and std::unordered_map would need a lower-case copy of each.
using HashTable = std::array<Slot, 512>;

constexpr bool spells(std::string_view known, std::string_view word) {
    return std::ranges::equal(known, word, {}, {}, lowerCase);
}

/// The slot that holds the word, or the empty one where it belongs.
constexpr std::size_t find(const HashTable& table, std::string_view word) {
    const auto code = [](char symbol) { return std::size_t{static_cast<unsigned char>(lowerCase(symbol))}; };
    std::size_t slot = ((code(word.front()) * 97) + (code(word.back()) * 13) + word.size()) % table.size();
    while (!table[slot].word.empty() && !spells(table[slot].word, word))
        slot = (slot + 1) % table.size();
    return slot;
}

constexpr HashTable makeTable() {
    HashTable table{};
    for (auto [meaning, words] : synonyms) {
        while (!words.empty()) {
            const std::string_view word = words.substr(0, words.find(' '));
            table[find(table, word)] = {word, meaning};
            words.remove_prefix(std::min(word.size() + 1, words.size()));
        }
    }
    return table;
}

const HashTable vocabulary = makeTable();

} // namespace

Meaning meaningOf(std::string_view word) {
    return vocabulary[find(vocabulary, word)].meaning;
}

bool sameWord(std::string_view one, std::string_view other) {
    return std::ranges::equal(one, other, {}, lowerCase, lowerCase);
}

} // namespace hanoi::movelist
