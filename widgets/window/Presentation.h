#pragma once

#include "document/PresentationState.h"
#include "formats/Series.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QStackedWidget;

namespace ringside {

/// The whole screen, for an audience: results stay hidden until Space shows them, and the champion comes
/// last.
class Presentation : public QWidget {
    Q_OBJECT
public:
    Presentation(Document& document, QWidget* parent);
    ~Presentation() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* createPodium();
    QLayout* createFooter();
    void goForward();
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
    QCheckBox* m_aliases;
    bool m_showsChampion = false;
};

} // namespace ringside
