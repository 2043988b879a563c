#pragma once

#include <QObject>
#include <QQmlEngine>
#include <QTimer>
#include <QVariantMap>

namespace hanoi {

/// What is remembered between runs, apart from games. Each property is a key of the settings file, so a name
/// that has been released must stay.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of App")
    Q_PROPERTY(QString theme MEMBER theme NOTIFY changed)
    Q_PROPERTY(bool reducedMotion MEMBER reducedMotion NOTIFY changed)
    Q_PROPERTY(int speed MEMBER speed NOTIFY changed)
    Q_PROPERTY(int windowWidth MEMBER windowWidth NOTIFY changed)
    Q_PROPERTY(int windowHeight MEMBER windowHeight NOTIFY changed)
    Q_PROPERTY(bool maximized MEMBER maximized NOTIFY changed)
    Q_PROPERTY(QStringList recentFiles MEMBER recentFiles NOTIFY changed)
    Q_PROPERTY(bool showToGo MEMBER showToGo NOTIFY changed)
    Q_PROPERTY(bool showPanels MEMBER showPanels NOTIFY changed)
    Q_PROPERTY(int scrambleGoal MEMBER scrambleGoal NOTIFY changed)
    Q_PROPERTY(int scrambleReach MEMBER scrambleReach NOTIFY changed)
    Q_PROPERTY(int stride MEMBER stride NOTIFY changed)
    Q_PROPERTY(int language MEMBER language NOTIFY changed)
    Q_PROPERTY(int presentPercent MEMBER presentPercent NOTIFY changed)
    Q_PROPERTY(bool showCode MEMBER showCode NOTIFY changed)
    Q_PROPERTY(bool showStack MEMBER showStack NOTIFY changed)
    Q_PROPERTY(bool showTree MEMBER showTree NOTIFY changed)
    Q_PROPERTY(bool showCounting MEMBER showCounting NOTIFY changed)
    Q_PROPERTY(bool showLessonMap MEMBER showLessonMap NOTIFY changed)
    Q_PROPERTY(QString lessonPlace MEMBER lessonPlace NOTIFY changed)

public:
    explicit Preferences(QString path);
    ~Preferences() override { save(); }

    /// Sets a property from C++.
    template <typename Value>
    void set(Value Preferences::* setting, const Value& value) {
        if (std::exchange(this->*setting, value) != value)
            emit changed();
    }

    QString theme = QStringLiteral("system"); ///< Or "light" or "dark".
    bool reducedMotion = false;
    int speed = 2;
    int windowWidth = 1200;
    int windowHeight = 760;
    bool maximized = false;
    QStringList recentFiles;
    bool showToGo = true;
    bool showPanels = false;
    int scrambleGoal = 0;
    int scrambleReach = 1;
    int stride = 1;
    int language = 1;
    int presentPercent = 100;
    bool showCode = true;
    bool showStack = true;
    bool showTree = true;
    bool showCounting = false;
    bool showLessonMap = false;
    QString lessonPlace;

signals:
    void changed();

private:
    [[nodiscard]] QVariantMap values() const;
    void save();

    QString m_path;
    QVariantMap m_saved;
    QTimer m_saveTimer;
};

} // namespace hanoi
