#pragma once

#include "common/desk.h"
#include "common/places.h"
#include "common/settings.h"
#include "core/position.h"
#include "program/drafts.h"

namespace hanoi {

class ProgramSettings : public hanoi::Settings {
    Q_OBJECT
    QML_ANONYMOUS
    HANOI_SETTING(QString, programDraft, {})
    HANOI_SETTING(bool, programShowing, false)

public:
    explicit ProgramSettings(const QString& path) { load(path); }
};

/// The program in the editor. Its edits are kept in the data folder, and reach the user's file only by Save.
class SourceModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(QString text READ text WRITE setText NOTIFY changed)
    Q_PROPERTY(QString call READ call WRITE setCall NOTIFY changed)
    Q_PROPERTY(bool needsCall READ needsCall NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(bool unsaved READ unsaved NOTIFY changed)

public:
    static constexpr int largest = 100'000;

    SourceModel(const Places& places, ProgramSettings& settings, Desk& desk);
    ~SourceModel() override { keep(); }

    [[nodiscard]] QString text() const { return m_draft.text; }
    void setText(const QString& text);
    [[nodiscard]] bool needsCall() const { return !m_suggestedCall.isEmpty(); }
    [[nodiscard]] QString call() const;
    [[nodiscard]] bool callIsGuessed() const { return needsCall() && call() == m_suggestedCall; }
    void setCall(const QString& call);
    [[nodiscard]] Puzzle puzzle() const;
    void setPuzzle(const Puzzle& puzzle);
    [[nodiscard]] QString name() const { return m_draft.name; }
    [[nodiscard]] bool unsaved() const { return !m_draft.path.isEmpty() && m_draft.edited(); }
    [[nodiscard]] QString folder() const;

    /// Puts another program in the editor. Edits of the one that was there stay among the earlier programs.
    void replace(Draft draft);

    /// Takes up the program that was last in the editor. Returns false if there is none.
    bool resume();

    /// Like replace(), but if the same text has been edited here before, those edits come back.
    void open(Draft fresh, const Puzzle& puzzle);

    /// Throws FileError.
    void openFile(const QString& path, const Puzzle& puzzle);

    Q_INVOKABLE QStringList listEarlier();
    Q_INVOKABLE void openEarlier(int index);
    Q_INVOKABLE void save();
    Q_INVOKABLE void saveAs();

signals:
    void changed();

    /// What a run would do is no longer the same.
    void edited();
    void replaced();

private:
    static QString read(const QString& path);
    void noteEdit();
    void keep();
    void saveTo(const QString& path);

    ProgramSettings& m_settings;
    Desk& m_desk;
    Drafts m_drafts;
    Draft m_draft;
    QList<Draft> m_earlier;
    QString m_suggestedCall;
    QTimer m_keepTimer;
};

} // namespace hanoi
