#pragma once

#include "common/message_line.h"
#include "common/words.h"
#include "core/programs/diagnosis.h"
#include "program/python_process.h"

namespace hanoi {

/// What the message line says about the run of a student's program.
class ProgramWords {
    Q_DECLARE_TR_FUNCTIONS(ProgramWords)

public:
    /// What the program was run with.
    struct Setting {
        bool callGuessed = false;
        std::optional<int> disksChosen; ///< If the user chose a number for this run.
        RunLimits limits{};
    };

    /// The messages' buttons call `seek`.
    ProgramWords(std::shared_ptr<const programs::Run> run, programs::Diagnosis diagnosis, const Setting& setting,
                 std::function<void(const Count&)> seek);

    /// It has no headline for a step that needs no words of its own.
    [[nodiscard]] Message caption(const Trace::Step& step) const;

private:
    [[nodiscard]] Message whatHappens(const Trace::Step& step) const;
    [[nodiscard]] QString whatWasGuessed(const Trace::Step& step) const;
    [[nodiscard]] Message wrongMove(const Trace::Step& step) const;
    [[nodiscard]] Message illegalMove(const Trace::Step& step) const;
    [[nodiscard]] Message ending() const;
    [[nodiscard]] Message outcome() const;
    [[nodiscard]] Message withCause(Message message, const Trace::Step& step) const;
    [[nodiscard]] QString whyTooDeep() const;
    [[nodiscard]] Message wrongCall(const programs::WrongCall& wrong, const Trace::Call& caller) const;
    [[nodiscard]] QString blame(const programs::Culprit& culprit) const;
    [[nodiscard]] QString job(const programs::Culprit& culprit) const;
    [[nodiscard]] QString subTower(const movelist::SubTower& tower) const;
    [[nodiscard]] QString rod(Rod rod) const;
    static QString disks(int count);
    static QString joined(const QString& first, const QString& second);
    static QString at(const QString& what, int line);

    std::shared_ptr<const programs::Run> m_run;
    programs::Diagnosis m_diagnosis;
    Setting m_setting;
    std::function<void(const Count&)> m_seek;
};

} // namespace hanoi
