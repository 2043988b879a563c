#include "learn/counting_model.h"

#include "common/words.h"

#include <QLocale>

namespace hanoi {

QStringList CountingModel::unfolding() const {
    constexpr int stepsShown = 3;
    const QString name = QStringLiteral("T(%1)").arg(m_disks);
    const auto line = [&](int steps) {
        return QStringLiteral("%1 = %2·T(%3) + %4")
            .arg(steps == 1 ? name : QString(name.size(), u' '), Words::number(power(2, steps)))
            .arg(m_disks - steps)
            .arg(Words::number(towerMoves(steps)));
    };
    QStringList lines;
    for (int steps = 1; steps <= std::min(m_disks, stepsShown + 1); ++steps)
        lines << (steps <= stepsShown || steps == m_disks ? line(steps) : QString(name.size(), u' ') + " = …");
    lines << QStringLiteral("%1 = %2 − 1").arg(QString(name.size(), u' '), powerText(2))
          << QStringLiteral("%1 = %2").arg(QString(name.size(), u' '), Words::number(towerMoves(m_disks)));
    return lines;
}

QString CountingModel::powerText(int base) const {
    return Words::power(base, m_disks);
}

QString CountingModel::legal() const {
    return Words::number(power(3, m_disks));
}

QString CountingModel::visited() const {
    return Words::number(power(2, m_disks));
}

QString CountingModel::unreached() const {
    return Words::number(power(3, m_disks) - power(2, m_disks));
}

Figure CountingModel::curve(unsigned base) const {
    QPolygonF points;
    for (int disks = 0; disks <= m_disks; ++disks)
        points << QPointF(static_cast<qreal>(disks) / m_disks, 1 - fractionOf(power(base, disks), power(3, m_disks)));
    return {{points}, {points.last()}};
}

QStringList CountingModel::movesOfDisks() const {
    QStringList counts;
    for (int disk = 1; disk <= m_disks; ++disk)
        counts << Words::number(power(2, m_disks - disk));
    return counts;
}

QString CountingModel::timeFor(int disks) const {
    struct Unit {
        const char* name;
        std::uint64_t seconds;
    };
    constexpr std::array units{Unit{QT_TR_N_NOOP("%1 year(s)"), 31'557'600}, Unit{QT_TR_N_NOOP("%1 day(s)"), 86'400},
                               Unit{QT_TR_N_NOOP("%1 hour(s)"), 3'600}, Unit{QT_TR_N_NOOP("%1 minute(s)"), 60},
                               Unit{QT_TR_N_NOOP("%1 second(s)"), 1}};
    QStringList parts;
    std::uint64_t left = towerMoves(disks);
    for (const Unit& unit : units) {
        if (const std::uint64_t whole = left / unit.seconds; whole > 0)
            parts << tr(unit.name, nullptr, Words::plural(whole)).arg(Words::number(whole));
        left %= unit.seconds;
    }
    return QLocale().createSeparatedList(parts);
}

} // namespace hanoi
