#include "common/words.h"

#include <QLocale>

namespace hanoi {
namespace {

template <typename Value>
std::optional<Value> valueOf(const Parsed<Value>& parsed) {
    const Value* value = std::get_if<Value>(&parsed);
    return value != nullptr ? std::optional{*value} : std::nullopt;
}

} // namespace

QString Words::number(const Count& count) {
    // QLocale stops at 64 bits. A leading 1 makes it group the low digits, and is then cut off.
    constexpr qulonglong split = 1'000'000'000'000'000'000;
    const QLocale locale;
    if (count <= std::numeric_limits<qulonglong>::max())
        return locale.toString(static_cast<qulonglong>(count));
    return number(count / split) + locale.toString(split + static_cast<qulonglong>(count % split)).mid(1);
}

QString Words::power(int base, int exponent) {
    QString text = QString::number(base);
    for (const QChar digit : QString::number(exponent))
        text += QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    return text;
}

int Words::plural(const Count& count) {
    return static_cast<int>(count < 1000 ? count : 1000 + (count % 1000));
}

QString Words::moves(const Count& count) {
    return tr("%1 move(s)", nullptr, plural(count)).arg(number(count));
}

QString Words::distance(const Distance& distance) {
    return distance.proved ? number(distance.moves) : tr("at most %1").arg(number(distance.moves));
}

QString Words::rules(const Rules& rules) {
    const QStringList kinds{{}, tr("neighbours only"), tr("one way round"), tr("through B only"), tr("chosen moves")};
    QStringList parts{rules.rodCount() == minRods ? QString() : tr("%n rod(s)", nullptr, rules.rodCount()),
                      kinds[static_cast<int>(rules.kind())]};
    parts.removeAll(QString());
    return parts.join(u", ");
}

QString Words::instruction(const Move& move) {
    return tr("Move disk %1 from %2 to %3.").arg(move.disk).arg(rod(move.from), rod(move.to));
}

QString Words::clock(Milliseconds time) {
    const std::chrono::hh_mm_ss parts(time);
    const auto padded = [](auto part) { return QString::number(part.count()).rightJustified(2, u'0'); };
    if (parts.hours().count() == 0)
        return QStringLiteral("%1:%2").arg(parts.minutes().count()).arg(padded(parts.seconds()));
    return QStringLiteral("%1:%2:%3").arg(parts.hours().count()).arg(padded(parts.minutes()), padded(parts.seconds()));
}

QString Words::mistake(const NotationError& error) {
    using enum NotationError::Kind;
    switch (error.kind) {
    case Empty: return tr("Type one letter for each disk, largest first, as in ACC.");
    case NotARod:
        return error.rods == minRods ? tr("Character %1 is not a rod. Use A, B or C.").arg(error.offset + 1)
                                     : tr("Character %1 is not a rod. Use A to %2.")
                                           .arg(error.offset + 1)
                                           .arg(rod(static_cast<Rod>(error.rods - 1)));
    case TooManyDisks: return tr("A puzzle has at most 64 disks.");
    case NotThreeLists:
        return tr("Character %1 does not fit one list for each rod, as in [[3],[],[2,1]].").arg(error.offset + 1);
    case DiskRepeated: return tr("Disk %1 is listed twice.").arg(error.number);
    case DiskMissing: return tr("Disk %1 is missing.").arg(error.number);
    case DiskOnSmaller: return tr("Disk %1 can't lie on disk %2, which is smaller.").arg(error.number).arg(error.other);
    case SizesDiffer:
        return tr("The start has %n disk(s), but the goal has %1.", nullptr, error.number).arg(error.other);
    case NotARodCount: return tr("A puzzle has 3 to 8 rods.");
    case NotRules: return tr("The rules are classic, adjacent, cyclic, star, or a list of moves such as AB,BC,CA.");
    case RodStranded:
        return tr("These rules leave no way from rod %1 to rod %2.")
            .arg(rod(static_cast<Rod>(error.number)), rod(static_cast<Rod>(error.other)));
    case NotAPuzzle: break;
    }
    return tr("A puzzle looks like this: ACC to CAA.");
}

std::optional<Position> Words::position(const QString& text, const Rules& rules) {
    return valueOf(parsePosition(text.toStdString(), rules));
}

std::optional<Puzzle> Words::puzzle(const QString& text) {
    return valueOf(parsePuzzle(text.toStdString()));
}

Count shareOf(const Count& total, double fraction) {
    constexpr std::uint64_t scale = std::uint64_t{1} << 32;
    const auto scaled = static_cast<std::uint64_t>(std::clamp(fraction, 0.0, 1.0) * scale);
    return ((total * scaled) + (scale / 2)) / scale;
}

double fractionOf(const Count& part, const Count& total) {
    return total == 0 ? 0 : static_cast<double>(part) / static_cast<double>(total);
}

} // namespace hanoi
