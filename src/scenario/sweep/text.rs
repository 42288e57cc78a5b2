crate::text::catalogue! {
    SWEEP: "Vary", "動かす範囲";
    FIGURE: "Figure", "グラフにする数値";
    VARY: "Vary {label}", "{label}を動かしてみる";
    STOP_VARYING: "Stop varying", "動かすのをやめる";
    SHAPE: "{name} must be a numeric key and a range, with a step if you like, as in {example}.",
        "{name}には、{example} のように、数値のキーと範囲（必要なら刻み幅も）を指定してください。";
    NO_RANGE: "{name} must be a range such as 2..10, or with a step, 2..10:2.",
        "{name}には、2..10 のような範囲を指定してください。刻み幅は 2..10:2 のように書きます。";
    NOTHING_TO_VARY: "{name} cannot be used here, as this game has no numeric setting.",
        "このゲームには数値の設定がないため、{name}は使えません。";
    NO_SUCH_KEY: "“{key}” is not one of them: {keys}.", "「{key}」は使えません。使えるのは {keys} です。";
    NOT_A_NUMBER: "“{typed}” cannot be read as a value of {key}.", "「{typed}」は {key} の値として読めません。";
    BACKWARD: "{name} must run from low to high, by a step above 0.",
        "{name}は小さい方から書き、刻み幅は0より大きくしてください。";
    TOO_MANY: "{name} may have up to {limit} points. Narrow it, or widen its step.",
        "{name}に入る値は{limit}個までです。範囲を狭めるか、刻み幅を広げてください。";
    NO_POINT: "{name} has no valid point. {cause}", "{name}に使える値がありません。{cause}";

    QUESTION: "{game}: what changes with “{setting}”?", "{game}、「{setting}」でどう変わる？";
    CURVE: "Curve", "推移";
    HEAT_MAP: "Distributions", "分布";
    AGAINST: "{figure}, by “{setting}”", "{figure}（「{setting}」ごと）";
    EACH_OUTCOME: "Each outcome", "結果ごとの確率";
    OF_SERIES: "{series}: {figure}", "{series}：{figure}";
    AS_X: "{setting} (x)", "{setting}（x）";
    OUT_OF_REACH: "The exact answer is out of reach.", "理論値は、計算量かメモリーの上限を超えるため求められません。";
    TOO_LARGE: "It has too many outcomes for a sweep. Choose the point to see it alone.",
        "結果の種類が多すぎます。この点を選ぶと、単独で表示できます。";
    STRATEGY_AT: "Best play with “{setting}” at {at}: {words}", "「{setting}」が{at}のときの最善手：{words}";
    GAP: "A gap at {at}: {cause}", "{at}は空白です。{cause}";
    GAPS: "{count} gaps, the first at {at}: {cause}", "空白が{count}か所あります。最初は{at}です。{cause}";

    PASSES: "“{line}” first passes 50% at {at}, with {chance}.", "「{line}」が初めて50%を超えるのは{at}のときで、{chance}です。";
    DROPS: "“{line}” first falls below 50% at {at}, to {chance}.", "「{line}」が初めて50%を下回るのは{at}のときで、{chance}です。";
    LEVEL: "“{line}” is {low} throughout.", "「{line}」はどこでも{low}です。";
    RISES: "“{line}” rises from {low} at {at_low} to {high} at {at_high}.",
        "「{line}」は、{at_low}のときの{low}から、{at_high}のときの{high}まで上がります。";
    FALLS: "“{line}” falls from {high} at {at_high} to {low} at {at_low}.",
        "「{line}」は、{at_high}のときの{high}から、{at_low}のときの{low}まで下がります。";
    SWINGS: "“{line}” is lowest at {at_low}, with {low}, and highest at {at_high}, with {high}.",
        "「{line}」が最も低いのは{at_low}のときの{low}、最も高いのは{at_high}のときの{high}です。";
    LEADS: "“{line}” is highest throughout.", "常に「{line}」が最も高くなります。";
    OVERTAKES: "“{line}” is highest at first, and “{other}” takes over at {at}.",
        "はじめは「{line}」が最も高く、{at}で「{other}」が上回ります。";
    AS_IT_VARIES: "As “{setting}” varies, {verdict}", "「{setting}」を動かすと、{verdict}";
    BY_SIMULATION: "As “{setting}” varies in the simulation, {verdict}", "「{setting}」を動かして実験すると、{verdict}";
}
