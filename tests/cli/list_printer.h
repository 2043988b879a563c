#pragma once

#include "tests/cli/list_samples.h"

#include <random>

namespace hanoi::samples {

/// What a list says of each move.
enum class Form : std::uint8_t { BothRods, Target, Direction, Board };

/// How the moves are set out. A draft is a right list in another format, which comes before the one that counts.
enum class Layout : std::uint8_t { Lines, BaseCase, OneLine, Terms, Table, AfterDraft, WithStart };

inline bool goesRight(const Move& move) {
    return indexOf(move.to) == (indexOf(move.from) + 1) % 3;
}

/// Prints moves as a program in an unknown language might.
class Printer {
public:
    explicit Printer(unsigned seed) : m_random(seed) {}

    std::size_t below(std::size_t limit) { return m_random() % limit; }

    QString print(const std::vector<Move>& moves, int disks, Form form, Layout layout) {
        const QString rods = pick({"A,B,C", "A,B,C", "a,b,c", "1,2,3", "0,1,2", "X,Y,Z", "left,middle,right",
                                   words("#,#,#"), words("left,#,#"), words("#,spare,#")});
        const QString first = rods.section(u',', 0, 0);
        const QString last = rods.section(u',', 2, 2);
        const Template shape = templateOf(form, layout, rods);
        const QString count = QString::number(moves.size());
        const QString heading = pick({"", word() + ": " + QString::number(disks) + '\n', count + '\n',
                                      words("# " + first + " # " + last + ":\n"), words("# #\n\n")});
        const QString closing = pick({"", '\n' + word() + ": " + count, words("\n# " + first + " # " + last + '.'),
                                      words("\n\n# # " + count + " #")});
        // A test driver prints a smaller puzzle first. Its headings may share a line with a move.
        const QString test = word() + " %1:" + pick({layout == Layout::Table ? "\n" : " ", "\n"});
        const QString driver =
            test.arg(disks - 1) + shape.filled(solutionOf(disks - 1), disks - 1) + '\n' + test.arg(disks);
        const QString text = (disks > 2 && below(3) == 0 ? driver : heading) + shape.filled(moves, disks) + closing;
        return (layout == Layout::AfterDraft ? draftOf(disks, rods) : QString()) + text;
    }

private:
    /// The format strings of one program.
    struct Template {
        QString rods;
        QString usual;
        QString forSmallest;
        QString ways;
        QString separator;
        QString frame = "%1";
        bool showsStart = false;

        [[nodiscard]] QString filled(const std::vector<Move>& moves, int disks) const {
            QStringList lines = written(usual, rods, moves);
            const QStringList others = written(forSmallest, rods, moves);
            Position position = Position::tower(disks, Rod::A);
            for (qsizetype at = 0; const Move& move : moves) {
                position = position.with(move.disk, move.to);
                const int right = goesRight(move) ? 1 : 0;
                lines[at] = withStacks(move.disk == 1 ? others[at] : lines[at], position)
                                .replace("$w", ways.section(u',', right, right));
                ++at;
            }
            if (showsStart)
                lines.prepend(withStacks(usual, Position::tower(disks, Rod::A)).replace("$s", "0"));
            return frame.arg(lines.join(separator));
        }
    };

    Template templateOf(Form form, Layout layout, const QString& rods) {
        const QString step = pick({"", "", "$s. ", word() + " $s: ", "- "});
        Template shape{rods, step + (form == Form::Board ? board(rods) : sentenceOf(partsOf(form))), {}, {}, {}};
        const QString forSmallest = layout == Layout::BaseCase ? step + sentenceOf(partsOf(form, true)) : QString();
        shape.ways = pick({"left,right", "counter-clockwise,clockwise", "-1,+1", "<-,->", words("#,#")});
        shape.separator = layout == Layout::OneLine ? pick({" ", "; ", ""}) : pick({"\n", "\n", "\r\n", "\n\n"});
        if (layout == Layout::Terms)
            setTerms(shape, form);
        if (layout == Layout::Table)
            setTable(shape, cellsOf(form));
        shape.forSmallest = layout == Layout::BaseCase ? forSmallest : shape.usual;
        shape.showsStart = layout == Layout::WithStart;
        return shape;
    }

    QString draftOf(int disks, const QString& rods) {
        const QString list = templateOf(Form::BothRods, Layout::Lines, rods).filled(solutionOf(disks), disks);
        return list + words("\n\n# # #:\n");
    }

    /// Lisp, Prolog, JSON, tags or keys.
    void setTerms(Template& shape, Form form) {
        const QStringList syntax = pick({"(# %1)|%1| ", "#(%1)|%1|,", "[%1]|\"%1\"|, ", "(%1)|'%1'|, ",
                                         "{%1}|\"#\": \"%1\"|, ", "<# %1/>|#=\"%1\"| ", "%1|#=%1| "})
                                       .split(u'|');
        m_targetFirst = m_targetFirst && syntax.join("").contains(u'#'); // Only words could say so.
        QStringList fields;
        for (const QString& cell : cellsOf(form))
            fields << words(syntax[1]).arg(cell);
        shape.usual = words(syntax[0]).arg(fields.join(syntax[2]));
        shape.separator = pick({"\n", ",\n", ", ", " "});
        shape.frame = pick({"%1", "[%1]", "[\n%1\n]"});
    }

    void setTable(Template& shape, const QStringList& cells) {
        const QString bar = pick({",", ";", "\t", "   ", " | "});
        const QString row = bar == " | " ? "| %1 |" : "%1";
        shape.usual = row.arg(cells.join(bar));
        shape.separator = pick({"\n", "\r\n"});
        shape.frame = row.arg(words(QStringList(cells.size(), "#").join(bar))) + shape.separator + "%1";
    }

    QStringList cellsOf(Form form) { return (below(2) == 0 ? QStringList{"$s"} : QStringList()) + partsOf(form); }

    QString pick(const QStringList& choices) {
        return choices[static_cast<qsizetype>(below(static_cast<std::size_t>(choices.size())))];
    }

    QString word() {
        QString text;
        while (text.size() < 5)
            text += m_letters[static_cast<qsizetype>(below(static_cast<std::size_t>(m_letters.size())))];
        return text;
    }

    /// Puts a new word for each "#".
    QString words(QString text) {
        while (text.contains(u'#'))
            text.replace(text.indexOf(u'#'), 1, word());
        return text;
    }

    /// The slots of a move, in the order printed. A base case may leave its disk out.
    QStringList partsOf(Form form, bool baseCase = false) {
        QStringList parts =
            form == Form::BothRods ? QStringList{"$f", "$t"} : QStringList{form == Form::Target ? "$t" : "$w"};
        if (form == Form::BothRods && m_targetFirst)
            parts.swapItemsAt(0, 1);
        if ((form != Form::BothRods && !baseCase) || below(3) > 0)
            parts.insert(static_cast<qsizetype>(below(static_cast<std::size_t>(parts.size()) + 1)), "$d");
        return parts;
    }

    QString sentenceOf(const QStringList& parts) {
        QString pattern;
        for (const QString& part : parts)
            pattern += words(pick({"#", "# #", "#:"})) + ' ' + part + pick({" ", " ", ", "});
        return pattern + pick({"", word(), "."});
    }

    /// With $A, $B and $C for the disks on the rods.
    QString board(const QString& rods) {
        const QString label = pick({"", "%1: ", "%1=", word() + " %1: "});
        const QString stack = label.isEmpty() ? pick({"[$%2]", "($%2)"}) : pick({"[$%2]", "$%2"});
        QStringList stacks;
        for (const QString& name : rods.split(u','))
            stacks << QString(label + stack).replace("%1", name).replace("%2", QString("ABC").at(stacks.size()));
        return stacks.join(pick({" ", " | ", "\n"}));
    }

    static QString withStacks(QString line, const Position& position) {
        for (const Rod rod : allRods)
            line.replace(QString('$') + letterOf(rod), stackOn(position, rod).join(u' '));
        return line;
    }

    std::mt19937 m_random;
    QString m_letters = pick({"ijklmnopqrstuvw", "бвгджзклмн", "βγδζθκλμ", "あいうえおきくけこ"});
    bool m_targetFirst = below(4) == 0;
};

} // namespace hanoi::samples
