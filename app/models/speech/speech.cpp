#include "speech/speech.h"

#include "speech/announcement.h"

#include <QGuiApplication>
#include <QWindow>

namespace hanoi {

using namespace std::chrono_literals;

namespace {

// Orca drops an announcement that comes amid a flood of other changes, so each one waits for those to pass.
constexpr auto afterChange = 120ms;
constexpr auto afterNewView = 700ms;

// A screen reader queues all that it is told, so text that keeps changing is spoken only if it stands this long.
constexpr auto whileChanging = 900ms;

} // namespace

Speech::Speech(Stage& stage, Playback& playback, MessageLine& notice)
    : m_stage(stage), m_playback(playback), m_notice(notice) {
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &Speech::speak);
    connect(&stage, &Stage::switched, this, &Speech::followLine);
    connect(&stage, &Stage::happened, this, [this](const Event& event) {
        // A second refusal or hint may leave the text as it was, and must still be heard.
        m_routine =
            event.by == Mover::Player && (event.kind == Event::Kind::Lifted || event.kind == Event::Kind::Moved);
        lineChanged();
    });
    connect(&notice, &MessageLine::changed, this, [this] {
        m_noticeDue = true;
        // A plain notice may be counting progress.
        speakAfter(m_notice.tone() == MessageLine::Plain ? whileChanging : afterChange);
    });
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, &Speech::waitForNewView);
    followLine();
}

void Speech::followLine() {
    disconnect(m_following);
    m_following = connect(m_stage.current()->line(), &MessageLine::changed, this, &Speech::lineChanged);
    m_lineDue = true;
    waitForNewView();
}

void Speech::lineChanged() {
    m_lineDue = true;
    speakAfter(m_playback.running() ? whileChanging : afterChange);
}

void Speech::waitForNewView() {
    m_viewSettled.setRemainingTime(afterNewView);
    speakAfter(afterChange);
}

void Speech::speakAfter(std::chrono::milliseconds pause) {
    m_pause.start(std::max(pause, std::chrono::milliseconds(m_viewSettled.remainingTime())));
}

void Speech::speak() {
    // With no active window, what is due waits for one.
    QWindow* window = QGuiApplication::focusWindow();
    if (window == nullptr)
        return;
    QStringList sentences;
    if (std::exchange(m_noticeDue, false))
        sentences << m_notice.text();
    if (std::exchange(m_lineDue, false))
        sentences << newsOf(*m_stage.current()->line());
    sentences.removeAll(QString());
    if (!sentences.isEmpty())
        announce(window, sentences.join(u' '));
}

QStringList Speech::newsOf(const MessageLine& line) {
    QStringList sentences{line.headline()};
    // Lifting and moving bring the same two details again and again, such as the goal.
    if (!std::exchange(m_routine, false) || !m_lastDetails.contains(line.detail()))
        sentences << line.detail();
    m_lastDetails = {m_lastDetails.value(1), line.detail()};
    if (line.stars() > 0)
        sentences << tr("%n star(s) of 3.", nullptr, line.stars());
    if (line.leads())
        sentences << tr("Enter: %1.").arg(line.property("offers").toStringList().value(0));
    return sentences;
}

} // namespace hanoi
