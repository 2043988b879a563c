#pragma once

#include "common/sketch.h"
#include "core/count.h"

namespace hanoi {

/// The exact figures for a tower of some number of disks.
class CountingModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int disks MEMBER m_disks NOTIFY changed)
    Q_PROPERTY(QStringList unfolding READ unfolding NOTIFY changed)
    Q_PROPERTY(QString legal READ legal NOTIFY changed)
    Q_PROPERTY(QString visited READ visited NOTIFY changed)
    Q_PROPERTY(QString unreached READ unreached NOTIFY changed)
    Q_PROPERTY(hanoi::Figure legalCurve READ legalCurve NOTIFY changed)
    Q_PROPERTY(hanoi::Figure visitedCurve READ visitedCurve NOTIFY changed)
    Q_PROPERTY(QStringList movesOfDisks READ movesOfDisks NOTIFY changed)

public:
    /// T(n), a line at a time, down to its value.
    [[nodiscard]] QStringList unfolding() const;

    Q_INVOKABLE QString powerText(int base) const;
    [[nodiscard]] QString legal() const;
    [[nodiscard]] QString visited() const;
    [[nodiscard]] QString unreached() const;

    /// From no disks up to these, on one scale.
    [[nodiscard]] Figure legalCurve() const { return curve(3); }
    [[nodiscard]] Figure visitedCurve() const { return curve(2); }

    /// Disk 1 first.
    [[nodiscard]] QStringList movesOfDisks() const;

    /// At one move a second.
    Q_INVOKABLE QString timeFor(int disks) const;

signals:
    void changed();

private:
    [[nodiscard]] Figure curve(unsigned base) const;

    int m_disks = 1;
};

} // namespace hanoi
