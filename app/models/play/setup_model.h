#pragma once

#include "core/notation.h"
#include "play/route_search.h"

#include <random>

namespace hanoi {

/// A puzzle being set up. The texts are the state; the puzzle holds what they last spelled.
class SetupModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString puzzle READ puzzle WRITE setPuzzle NOTIFY changed)
    Q_PROPERTY(int disks READ disks WRITE setDisks NOTIFY changed)
    Q_PROPERTY(int rods READ rods WRITE setRods NOTIFY changed)

    /// In the order of Rules::Kind.
    Q_PROPERTY(int kind READ kind WRITE setKind NOTIFY changed)
    Q_PROPERTY(QString rules READ rules NOTIFY changed)
    Q_PROPERTY(QString rulesSentence READ rulesSentence NOTIFY changed)
    Q_PROPERTY(QStringList texts MEMBER m_texts NOTIFY changed)
    Q_PROPERTY(QStringList positions READ positions NOTIFY changed)
    Q_PROPERTY(QString fewestMoves READ fewestMoves NOTIFY changed)
    Q_PROPERTY(QString mistake READ mistake NOTIFY changed)
    Q_PROPERTY(int mistakeSide MEMBER m_mistakeSide NOTIFY changed)
    Q_PROPERTY(int mistakeOffset READ mistakeOffset NOTIFY changed)

public:
    /// The texts: two positions, and the list of allowed moves.
    enum Side : std::uint8_t { Start, Goal, Moves };
    Q_ENUM(Side)

    SetupModel();

    [[nodiscard]] QString puzzle() const;
    void setPuzzle(const QString& text);
    [[nodiscard]] int disks() const { return m_puzzle.disks(); }
    void setDisks(int disks);
    [[nodiscard]] int rods() const { return m_puzzle.rules.rodCount(); }
    void setRods(int rods);
    [[nodiscard]] int kind() const { return static_cast<int>(m_kind); }
    void setKind(int kind);
    [[nodiscard]] QString rules() const { return QString::fromStdString(toText(m_puzzle.rules)); }
    [[nodiscard]] QString rulesSentence() const;
    [[nodiscard]] QStringList positions() const;
    [[nodiscard]] QString fewestMoves() const;
    [[nodiscard]] QString mistake() const;

    /// The character to point at, or -1.
    [[nodiscard]] int mistakeOffset() const;

    /// A whole puzzle, typed or pasted in place of a position, sets everything.
    Q_INVOKABLE void type(int side, const QString& text);
    Q_INVOKABLE void place(int side, int disk, int rod);
    Q_INVOKABLE void scramble();

signals:
    void changed();

private:
    void arrange(const Position& start, const Position& goal);
    void adopt(const Puzzle& puzzle);
    bool takeWholePuzzle(Side side, const QString& text);
    void read();

    /// The value, or nothing if it is a mistake. The first mistake is kept to be shown.
    template <typename Value>
    std::optional<Value> checked(const Parsed<Value>& parsed, Side side);

    Puzzle m_puzzle = Puzzle::classic(3);
    Rules::Kind m_kind = Rules::Kind::Classic; ///< Listed while the user types the moves, whatever they add up to.
    QStringList m_texts{"AAA", "CCC", ""};
    NotationError m_error;
    int m_mistakeSide = -1;
    RouteSearch m_search;
    std::mt19937_64 m_random{std::random_device{}()};
};

} // namespace hanoi
