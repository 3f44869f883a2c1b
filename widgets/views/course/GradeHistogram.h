#pragma once

#include "course/Grades.h"

#include <QWidget>

namespace ringside {

/// How many students have each grade.
class GradeHistogram : public QWidget {
    Q_OBJECT

public:
    explicit GradeHistogram(QWidget* parent = nullptr);

    void setGrades(const std::vector<Grade>& grades);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Bar {
        QString label;
        int students = 0;
    };

    std::vector<Bar> m_bars;
};

} // namespace ringside
