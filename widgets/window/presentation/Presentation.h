#pragma once

#include "document/PresentationState.h"
#include "formats/Series.h"

#include <QWidget>

class QPushButton;
class QScreen;
class QComboBox;
class QLabel;
class QStackedWidget;

namespace ringside {

class MatchShow;

/// The whole screen, for an audience: results stay hidden until Space shows them, and the champion comes
/// last.
class Presentation : public QWidget {
    Q_OBJECT
public:
    Presentation(Document& document, QWidget* parent);
    ~Presentation() override;

    void fillScreen(const QScreen& screen);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* createPodium();
    QLayout* createFooter();
    void goForward();
    void goBack();
    void watchNext();
    void watch(int match);
    void offerMatches();
    void createViews();
    void deleteViews();
    /// False if it is no key for a match that is being watched.
    bool steerMatch(int key);
    void showState();
    QString headline();
    static QString seriesText(const Tournament& tournament, const Series& series);

    QString m_title;
    PresentationState m_state;
    QLabel* m_headline;
    QStackedWidget* m_pages;
    QWidget* m_picture = nullptr;
    int m_stage = 0;
    QLabel* m_trophy;
    QLabel* m_champion;
    QLabel* m_runnersUp;
    QComboBox* m_step;
    QPushButton* m_aliases;
    QLabel* m_keys;
    MatchShow* m_show = nullptr;
    bool m_isWatching = false;
    /// The audience knows the result of the match that it is watching only once that has ended.
    bool m_watchesNewMatch = false;
    /// The next match is to be watched once it has been played.
    bool m_awaitsMatch = false;
    double m_speed = 1;
    bool m_showsChampion = false;
};

} // namespace ringside
