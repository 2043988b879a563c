#include "core/movelist/token.h"

#include <array>
#include <unordered_map>

namespace hanoi::movelist {
namespace {

struct Synonyms {
    Cue cue;
    std::string_view words;
    Kind kind = Kind::Word;
    Place place = Place::Unknown;
};

constexpr std::array synonyms{
    Synonyms{Cue::From,
             "from off frm de du depuis von vom aus desde da dal dalla van vanaf fra från od ze dari từ "
             "с со из от з зі із від από 从 從 由",
             Kind::Word, Place::First},
    Synonyms{Cue::To,
             "to onto into on toward towards vers à au sur nach auf zu zum hacia al para verso naar til "
             "till na ke sang на в к до προς 到 至",
             Kind::Word, Place::Last},
    // These two follow the rod, as in Japanese.
    Synonyms{Cue::FromAfter, "から 에서 부터 dan den से"},
    Synonyms{Cue::ToAfter, "へ に 로 으로 까지 ye ya पर"},
    Synonyms{Cue::Via, "via using through über usando через", Kind::Word, Place::Middle},
    Synonyms{Cue::Forward, "> → ⇒ ⟶ ⟹ ↦ ⟼ ⇢ ⇨ ⇾ ⇀ ↝ ⇝ ↪ ↠ ↣ ➔ ➙ ➛ ➜ ➝ ➞ ➟ ➠ ➡ ➢ ➤ ➾ ⮕ ⭢ ▶ ► ▷ ⏩ 👉 🡒 ￫ "
                           "gt rarr rightarrow longrightarrow xrightarrow mapsto longmapsto"},
    Synonyms{Cue::Backward, "< ← ⇐ ⟵ ⟸ ↤ ⟻ ⇠ ⇦ ⇽ ↼ ↜ ⇜ ↩ ↞ ↢ ⬅ ⭠ ◀ ◄ ◁ ⏪ 👈 🡐 ￩ "
                            "lt larr leftarrow longleftarrow xleftarrow gets"},
    Synonyms{Cue::Disk, "disk disc ring plate piece disque anneau scheibe disco schijf krążek đĩa диск 盤 盘 個 个"},
    Synonyms{Cue::Step, "move step turn then next finally coup étape zug schritt paso шаг ход"},
    Synonyms{Cue::Filler,
             "rod peg pole tower stack post pillar pin needle column stick spindle pile tige tour "
             "piquet 柱 塔 边 邊 间 間 을 를 the top number num no nr id size moved numéro número numero nummer номер"},
    Synonyms{Cue::Moves, "moves steps movements coups déplacements mouvements züge zügen schritte movimientos "
                         "movimentos mosse zetten ruchów ходов шагов"},
    Synonyms{Cue::Total, "total count"},
    // A line with one of these is about the whole puzzle.
    Synonyms{Cue::Task, "disks discs rings disques scheiben discos dischi дисков hanoi solve solved solving task "
                        "everything done finished"},
    Synonyms{Cue::Answer, "answer antwort réponse respuesta resposta risposta ответ 案"},
    Synonyms{Cue::Prompt,
             "? enter input many press entrez entrée nombre anzahl geben aantal ingrese ingresa introduce digite "
             "informe inserisci podaj masukkan "
             "введите введіть количество кількість 输 輸 力 입력 입력하세요"},
    // A line with one of these only quotes a move: one that a game refused, or the code that prints them.
    Synonyms{Cue::Aside, "refused print printf println puts cout writeline writeln console"},
    Synonyms{Cue::Crash, "traceback exception error segmentation overflow panic aborted killed sigsegv sigabrt"},
    Synonyms{
        Cue::None,
        "l s left first one alpha gauche links linken izquierda esquerda sinistra левый левого 左 甲 counterclockwise "
        "anticlockwise ccw backward влево sinistro vänster venstre lewy lewego kiri trái",
        Kind::Name, Place::First},
    Synonyms{
        Cue::None,
        "middle mid centre center second two ii beta milieu mitte mittleren medio centro meio средний среднего 中 乙",
        Kind::Name, Place::Middle},
    Synonyms{Cue::None,
             "r d right third three iii gamma fourth droite rechts rechten derecha direita destra правый правого 右 丙 "
             "clockwise cw forward вправо destro höger højre høyre prawy prawego kanan phải",
             Kind::Name, Place::Last},
    Synonyms{Cue::From,
             "source src start origin beg départ origine quelle origen origem sorgente partenza bron kaynak asal nguồn "
             "откуда источник",
             Kind::Name, Place::First},
    Synonyms{Cue::Via,
             "auxiliary auxilary auxillary aux spare temp temporary tmp helper buffer intermediate auxiliaire auxiliar",
             Kind::Name, Place::Middle},
    Synonyms{Cue::To,
             "destination dest dst target goal end arrivée ziel destino destinazione arrivo doel hedef tujuan đích "
             "куда цель",
             Kind::Name, Place::Last},
    // These are too common to be names, unless a list uses them so.
    Synonyms{Cue::None, "initial inicial iniziale başlangıç awal начальный исходный 起 始 源 시작 출발 출발지 왼쪽 أ",
             Kind::Word, Place::First},
    Synonyms{Cue::None, "final finale akhir конечный целевой 目 终 終 목적지 목표 도착 오른쪽 ج د", Kind::Word,
             Place::Last},
    Synonyms{Cue::None, "none null nil undefined nan infinity", Kind::Missing},
};

/// Ways to say leftwards and rightwards that are several tokens, or that mean something else alone.
constexpr auto directions = std::to_array<std::array<std::string_view, 2>>({
    {"←", "→"},
    {"⟵", "⟶"},
    {"⇐", "⇒"},
    {"<-", "->"},
    {"↺", "↻"},
    {"counter-clockwise", "clockwise"},
    {"counter clockwise", "clockwise"},
    {"anti-clockwise", "clockwise"},
    {"anti clockwise", "clockwise"},
    {"antihoraire", "horaire"},
    {"anti-horaire", "horaire"},
    {"antihorario", "horario"},
    {"anti-horário", "horário"},
    {"antiorario", "orario"},
    {"gegen den Uhrzeigersinn", "im Uhrzeigersinn"},
    {"против часовой стрелки", "по часовой стрелке"},
    {"逆时针", "顺时针"},
    {"反時計回り", "時計回り"},
});

} // namespace

std::vector<std::vector<Token>> directionsIn(Tokens text) {
    static const auto pairs = [] {
        std::vector<std::vector<std::vector<Token>>> all;
        for (const auto& [leftwards, rightwards] : directions) {
            auto& ways = all.emplace_back(std::vector{tokensOf(leftwards), tokensOf(rightwards)});
            ways[0][0].place = Place::First;
            ways[1][0].place = Place::Last;
        }
        return all;
    }();
    for (const auto& ways : pairs) {
        const Tokens found = std::ranges::search(text, ways[0], {}, &Token::key, &Token::key);
        // An arrow that does not end its move leads from one rod to another.
        if (!found.empty() && (!found[0].isMark() || endOf(found) == endOf(text) || endOf(found)->isOneOf("\n,;|.")))
            return ways;
    }
    return {};
}

bool isHedged(Tokens text) {
    static const std::vector<Token> hedges = tokensOf(
        "is are was sits rests stays ends belongs need needs want must should can cannot not goal this est sont "
        "doit peut ist sind liegt muss kann está están debe puede è deve");
    return std::ranges::find_first_of(text, hedges, {}, &Token::key, &Token::key) != text.end();
}

void addMeaning(Token& token) {
    static const auto meanings = [] {
        std::unordered_map<std::uint64_t, const Synonyms*> all;
        for (const Synonyms& meaning : synonyms) {
            Token word;
            for (std::string_view words = meaning.words; !words.empty();)
                all[takeToken(words, word) ? word.key : 0] = &meaning;
        }
        return all;
    }();
    if (const auto found = meanings.find(token.key); found != meanings.end()) {
        token.cue = found->second->cue;
        token.place = found->second->place;
        token.kind = token.isMark() ? token.kind : found->second->kind;
    }
}

} // namespace hanoi::movelist
