#pragma once

#include "core/notation.h"

#include <QObject>
#include <QQmlEngine>

namespace hanoi {

/// A puzzle being set up. The two texts are the state; the positions are the last ones that they spelled.
class SetupModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString puzzle READ puzzle WRITE setPuzzle NOTIFY changed)
    Q_PROPERTY(int disks READ disks WRITE setDisks NOTIFY changed)
    Q_PROPERTY(QStringList texts MEMBER m_texts NOTIFY changed)
    Q_PROPERTY(QStringList positions READ positions NOTIFY changed)
    Q_PROPERTY(QString fewestMoves READ fewestMoves NOTIFY changed)
    Q_PROPERTY(QString mistake READ mistake NOTIFY changed)
    Q_PROPERTY(int mistakeSide MEMBER m_mistakeSide NOTIFY changed)
    Q_PROPERTY(int mistakeOffset READ mistakeOffset NOTIFY changed)

public:
    enum Side : std::uint8_t { Start, Goal };
    Q_ENUM(Side)

    [[nodiscard]] QString puzzle() const;
    void setPuzzle(const QString& text);
    [[nodiscard]] int disks() const { return m_puzzle.disks(); }
    void setDisks(int disks);
    [[nodiscard]] QStringList positions() const;
    [[nodiscard]] QString fewestMoves() const;
    [[nodiscard]] QString mistake() const;

    /// The character to point at, or -1.
    [[nodiscard]] int mistakeOffset() const;

    /// A whole puzzle, typed or pasted on either side, sets both.
    Q_INVOKABLE void type(int side, const QString& text);
    Q_INVOKABLE void place(int side, int disk, int rod);

signals:
    void changed();

private:
    void adopt(const Puzzle& puzzle);

    Puzzle m_puzzle = Puzzle::classic(3);
    QStringList m_texts{"AAA", "CCC"};
    NotationError m_error;
    int m_mistakeSide = -1;
};

} // namespace hanoi
