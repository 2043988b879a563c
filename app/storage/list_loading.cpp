#include "app/storage/list_loading.h"

#include "core/movelist/reader.h"

#include <QCoreApplication>
#include <QLocale>
#include <QStringList>

#include <algorithm>

namespace hanoi::storage {
namespace {

using movelist::Fault;
using movelist::Report;
using movelist::Verdict;

constexpr std::size_t chunkBytes = std::size_t{256} << 10U;
constexpr std::size_t movesPerProgress = std::size_t{1} << 16U;
constexpr double readingShare = 0.75;

QString number(std::uint64_t value) {
    return QLocale().toString(qulonglong{value});
}

QString nameOf(Rod rod) {
    return QChar::fromLatin1(letterOf(rod));
}

/// A report in the user's language.
class ListWording {
    Q_DECLARE_TR_FUNCTIONS(ListWording)

public:
    static LoadedList tooLarge() {
        return overLimit(tr("It is larger than %1.").arg(QLocale().formattedDataSize(maxListBytes, 0)));
    }

    static LoadedList tooLong() { return overLimit(tr("It has more than %1 moves.").arg(number(maxListMoves))); }

    static QString headline(const Report& report) {
        const auto moves = static_cast<int>(report.moves);
        switch (report.verdict) {
        case Verdict::Optimal: return tr("The list solves the puzzle in %Ln move(s), the fewest possible.", "", moves);
        case Verdict::Solved: return tr("The list solves the puzzle in %Ln move(s), more than needed.", "", moves);
        case Verdict::Unfinished: return tr("The list ends after %Ln move(s), short of the goal.", "", moves);
        case Verdict::Illegal: return tr("Move %1 of the list is illegal.").arg(number(report.moves + 1));
        case Verdict::Unreadable: break;
        }
        return report.alternatives.empty() ? tr("The list can't be read.")
                                           : tr("The list can be read in more than one way.");
    }

    static QString detail(const Report& report) {
        QStringList lines;
        if (const std::optional<Fault>& fault = report.fault) {
            if (!fault->text.empty())
                lines << tr("Line %1: %2").arg(number(fault->line), QString::fromStdString(fault->text));
            lines << reason(*fault, report.style);
        } else {
            lines << review(report);
        }
        if (report.verdict != Verdict::Unreadable)
            lines << howItWasRead(report);
        return lines.join(u'\n');
    }

    static QString describe(const movelist::Style& style) {
        QStringList columns;
        for (const movelist::Role role : style.columns)
            columns << nameOfColumn(role);
        if (columns.empty())
            return tr("Rods %1").arg(namesOfRods(style));
        return tr("Rods %1; columns %2").arg(namesOfRods(style), columns.join(QStringLiteral(", ")));
    }

private:
    static LoadedList overLimit(const QString& cause) {
        LoadedList list;
        list.headline = tr("The list is too long for the window.");
        list.detail = cause + u'\n' + tr("The command \"hanoi-cli check\" takes a list of any length.");
        return list;
    }

    static QString namesOfRods(const movelist::Style& style) {
        return QString::fromStdString(movelist::toText(style.rods)).replace(u',', QStringLiteral(", "));
    }

    static QString nameOfColumn(movelist::Role role) {
        switch (role) {
        case movelist::Role::Disk: return tr("disk");
        case movelist::Role::From: return tr("from");
        case movelist::Role::To: return tr("to");
        default: return tr("step");
        }
    }

    static QStringList review(const Report& report) {
        QStringList lines;
        if (report.verdict == Verdict::Solved)
            lines << tr("Best possible: %1.").arg(number(report.optimal));
        if (report.verdict == Verdict::Unfinished)
            lines << tr("Moves to go: %1.").arg(number(report.toGo));
        if (const std::optional<Rod> rod = report.strayTower())
            lines << tr("The tower ended on %1.").arg(nameOf(*rod));
        else if (report.firstMistake)
            lines << tr("The first mistake is move %1.").arg(number(*report.firstMistake));
        return lines;
    }

    static QString reason(const Fault& fault, const movelist::Style& style) {
        // Disks are called what the list calls them.
        const auto disk = [&](int size) { return QLocale().toString(style.disksFromZero ? size - 1 : size); };
        const Refusal& refusal = fault.refusal;
        switch (fault.kind) {
        case Fault::Kind::Refused: break;
        case Fault::Kind::Incomplete: return tr("It looks like a move, but a part is missing or left over.");
        case Fault::Kind::NotARod: return tr("It names a rod that is not one of %1.").arg(namesOfRods(style));
        case Fault::Kind::NoSuchDisk: return tr("It names a disk that the puzzle doesn't have.");
        case Fault::Kind::WrongDisk:
            return tr("It names disk %1, but disk %2 is on top of %3.")
                .arg(disk(fault.namedDisk), disk(refusal.disk), nameOf(refusal.from));
        case Fault::Kind::NoMoves: return tr("No move was found in it.");
        case Fault::Kind::UnknownRods:
            return tr("The names of its rods are unknown. The command \"hanoi-cli check --rods\" takes any names.");
        case Fault::Kind::Ambiguous: return tr("The readings give different verdicts. Choose the one that was meant.");
        case Fault::Kind::NotText: return tr("It is not plain text in one encoding.");
        case Fault::Kind::TooDeep:
            return tr("Its brackets are nested more than %1 deep.").arg(number(movelist::maxNesting));
        }
        switch (refusal.kind) {
        case Refusal::Kind::EmptyRod: return tr("Rod %1 is empty.").arg(nameOf(refusal.from));
        case Refusal::Kind::SameRod: return tr("Disk %1 is already on %2.").arg(disk(refusal.disk), nameOf(refusal.to));
        default: break;
        }
        return tr("Disk %1 can't go on disk %2, which is smaller.").arg(disk(refusal.disk), disk(refusal.blocker));
    }

    static QStringList howItWasRead(const Report& report) {
        QStringList lines{tr("Read as: %1.").arg(describe(report.style))};
        if (report.style.disksFromZero)
            lines << tr("The list numbers its disks from 0, and the board from 1.");
        if (report.puzzleAssumed && report.puzzle) {
            const auto& [start, goal] = *report.puzzle;
            lines << tr("The puzzle is assumed to be %Ln disk(s) from %1 to %2.", "", start.disks())
                         .arg(nameOf(start.rodOf(1)), nameOf(goal.rodOf(1)));
        }
        if (report.linesPassedOver > 0)
            lines << tr("Passed over %Ln line(s) without a move.", "", static_cast<int>(report.linesPassedOver));
        return lines;
    }
};

LoadedList cancelled() {
    LoadedList list;
    list.cancelled = true;
    return list;
}

} // namespace

LoadedList loadMoveList(const QByteArray& bytes, const ListRequest& request,
                        const std::function<bool(double fraction)>& keepGoing) {
    if (bytes.size() > maxListBytes)
        return ListWording::tooLarge();

    movelist::Reader reader({request.puzzle, request.rods, request.columns, maxListMoves});
    const std::string_view text(bytes.constData(), static_cast<std::size_t>(bytes.size()));
    for (std::size_t done = 0; done < text.size() && !reader.refused(); done += chunkBytes) {
        if (!keepGoing(readingShare * static_cast<double>(done) / static_cast<double>(text.size())))
            return cancelled();
        reader.feed(text.substr(done, chunkBytes));
        if (reader.movesListed() > maxListMoves)
            return ListWording::tooLong();
    }
    const Report report = reader.finish();
    if (reader.movesListed() > maxListMoves)
        return ListWording::tooLong();

    LoadedList list;
    list.illegal = report.verdict == Verdict::Illegal;
    if (const std::optional<Fault>& fault = report.fault)
        list.blocker = fault->kind == Fault::Kind::WrongDisk ? fault->refusal.disk : fault->refusal.blocker;
    list.headline = ListWording::headline(report);
    list.detail = ListWording::detail(report);
    for (const auto& [style, verdict] : report.alternatives)
        list.choices.push_back({ListWording::describe(style), {request.puzzle, style.rods, style.columns}});
    if (report.verdict == Verdict::Unreadable || !report.puzzle)
        return list;

    Game& game = list.game.emplace(*report.puzzle);
    game.help().moveList = true;
    for (std::size_t move = 0; move < report.kept.size(); ++move) {
        const double played = static_cast<double>(move) / static_cast<double>(report.kept.size());
        if (move % movesPerProgress == 0 && !keepGoing(readingShare + ((1 - readingShare) * played)))
            return cancelled();
        game.play(report.kept[move].from, report.kept[move].to);
    }
    return list;
}

} // namespace hanoi::storage
