<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>CallTree</name>
    <message numerus="yes">
        <source>%n call(s) folded away above it</source>
        <translation>
            <numerusform>%n call folded away above it</numerusform>
            <numerusform>%n calls folded away above it</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Counting</name>
    <message numerus="yes">
        <source>%n disk(s): %1</source>
        <translation>
            <numerusform>%n disk: %1</numerusform>
            <numerusform>%n disks: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 year(s)</source>
        <translation>
            <numerusform>%1 year</numerusform>
            <numerusform>%1 years</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 day(s)</source>
        <translation>
            <numerusform>%1 day</numerusform>
            <numerusform>%1 days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 hour(s)</source>
        <translation>
            <numerusform>%1 hour</numerusform>
            <numerusform>%1 hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 minute(s)</source>
        <translation>
            <numerusform>%1 minute</numerusform>
            <numerusform>%1 minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 second(s)</source>
        <translation>
            <numerusform>%1 second</numerusform>
            <numerusform>%1 seconds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CountingPanel</name>
    <message numerus="yes">
        <source>%n disk(s)</source>
        <translation>
            <numerusform>%n disk</numerusform>
            <numerusform>%n disks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Legal and visited positions, from 0 to %n disk(s)</source>
        <translation>
            <numerusform>Legal and visited positions, from 0 to %n disk</numerusform>
            <numerusform>Legal and visited positions, from 0 to %n disks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DiskStepper</name>
    <message numerus="yes">
        <source>%n disk(s)</source>
        <translation>
            <numerusform>%n disk</numerusform>
            <numerusform>%n disks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HintWords</name>
    <message numerus="yes">
        <source>Get these %n disk(s) onto %1.</source>
        <translation>
            <numerusform>Get %n disk onto %1.</numerusform>
            <numerusform>Get these %n disks onto %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeMenu</name>
    <message numerus="yes">
        <source>%n star(s) of 3</source>
        <translation>
            <numerusform>%n star of 3</numerusform>
            <numerusform>%n stars of 3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeView</name>
    <message numerus="yes">
        <source>%n star(s) of %1</source>
        <translation>
            <numerusform>%n star of %1</numerusform>
            <numerusform>%n stars of %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message numerus="yes">
        <source>The task: gather %n disk(s) on %1.</source>
        <translation>
            <numerusform>The task: gather %n disk on %1.</numerusform>
            <numerusform>The task: gather %n disks on %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The task: take %n disk(s) from %1 to %2.</source>
        <translation>
            <numerusform>The task: take %n disk from %1 to %2.</numerusform>
            <numerusform>The task: take %n disks from %1 to %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ListWords</name>
    <message numerus="yes">
        <source>The puzzle is assumed to be %Ln disk(s) from %1 to %2.</source>
        <translation>
            <numerusform>The puzzle is assumed to be %Ln disk from %1 to %2.</numerusform>
            <numerusform>The puzzle is assumed to be %Ln disks from %1 to %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Judged line %1, after %Ln earlier list(s).</source>
        <translation>
            <numerusform>Judged line %1, after %Ln earlier list.</numerusform>
            <numerusform>Judged line %1, after %Ln earlier lists.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Judged lines %1 to %2, after %Ln earlier list(s).</source>
        <translation>
            <numerusform>Judged lines %1 to %2, after %Ln earlier list.</numerusform>
            <numerusform>Judged lines %1 to %2, after %Ln earlier lists.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passed over %Ln line(s) without a move.</source>
        <translation>
            <numerusform>Passed over %Ln line without a move.</numerusform>
            <numerusform>Passed over %Ln lines without a move.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n disk(s) from %1 to %2</source>
        <translation>
            <numerusform>%n disk from %1 to %2</numerusform>
            <numerusform>%n disks from %1 to %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProgramWords</name>
    <message numerus="yes">
        <source>Stopped at the limit of %n second(s)</source>
        <translation>
            <numerusform>Stopped at the limit of %n second</numerusform>
            <numerusform>Stopped at the limit of %n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The program solves %n disk(s) in %1.</source>
        <translation>
            <numerusform>The program solves %n disk in %1.</numerusform>
            <numerusform>The program solves %n disks in %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleCard</name>
    <message numerus="yes">
        <source>%n disk(s)</source>
        <translation>
            <numerusform>%n disk</numerusform>
            <numerusform>%n disks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SetupRules</name>
    <message numerus="yes">
        <source>%n rod(s)</source>
        <translation>
            <numerusform>%n rod</numerusform>
            <numerusform>%n rods</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SlidesDialog</name>
    <message numerus="yes">
        <source>%n slide(s)</source>
        <translation>
            <numerusform>%n slide</numerusform>
            <numerusform>%n slides</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StackPane</name>
    <message numerus="yes">
        <source>%n more call(s)</source>
        <translation>
            <numerusform>%n more call</numerusform>
            <numerusform>%n more calls</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of 3</source>
        <translation>
            <numerusform>%n star of 3</numerusform>
            <numerusform>%n stars of 3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StopTile</name>
    <message numerus="yes">
        <source>%n star(s) of 3</source>
        <translation>
            <numerusform>%n star of 3</numerusform>
            <numerusform>%n stars of 3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>%1 move(s)</source>
        <translation>
            <numerusform>%1 move</numerusform>
            <numerusform>%1 moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The start has %n disk(s), but the goal has %1.</source>
        <translation>
            <numerusform>The start has %n disk, but the goal has %1.</numerusform>
            <numerusform>The start has %n disks, but the goal has %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rod(s)</source>
        <translation>
            <numerusform>%n rod</numerusform>
            <numerusform>%n rods</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WorksheetDialog</name>
    <message numerus="yes">
        <source>%n page(s): the sheets, then their answer keys. Each sheet shows the seed that makes it again.</source>
        <translation>
            <numerusform>%n page: the sheets, then their answer keys. Each sheet shows the seed that makes it again.</numerusform>
            <numerusform>%n pages: the sheets, then their answer keys. Each sheet shows the seed that makes it again.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hanoi::GameModel</name>
    <message numerus="yes">
        <source>%n disk(s), solved in %1</source>
        <translation>
            <numerusform>%n disk, solved in %1</numerusform>
            <numerusform>%n disks, solved in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n disk(s), unfinished after %1</source>
        <translation>
            <numerusform>%n disk, unfinished after %1</numerusform>
            <numerusform>%n disks, unfinished after %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hanoi::ListChecker</name>
    <message numerus="yes">
        <source>But the board had %n disk(s).</source>
        <translation>
            <numerusform>But the board had %n disk.</numerusform>
            <numerusform>But the board had %n disks.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hanoi::ReviewModel</name>
    <message numerus="yes">
        <source>%1 wasted</source>
        <translation>
            <numerusform>%1 wasted</numerusform>
            <numerusform>%1 wasted</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hanoi::Speech</name>
    <message numerus="yes">
        <source>%n star(s) of 3.</source>
        <translation>
            <numerusform>%n star of 3.</numerusform>
            <numerusform>%n stars of 3.</numerusform>
        </translation>
    </message>
</context>
</TS>
