crate::text::catalogue! {
    TITLE: "Your own game", "自作ゲーム";
    QUESTION: "What are the odds in this game?", "このゲーム、確率はどのくらい？";
    RULES: "Write the rules as you would explain them, one step to a line. Korokoro works out the exact odds of whatever you show, and plays the game to check them.",
        "人に説明するときのように、ルールを1行ずつ書きます。show に書いたものの確率を厳密に求め、実際に遊んで確かめます。";
    WHY: "The exact answer follows every way in which the game can go, and merges the ways that lead to the same position. A game that could go on for ever is followed until what is left is below one in 10¹⁵.\n\
        The simulation follows the same rules, and rolls every die itself. It takes no chance from the exact answer, so each checks the other.",
        "理論値は、ゲームの進み方をすべてたどり、同じ状況になったものをまとめながら求めています。いつまでも続くことのあるゲームは、残りの確率が10¹⁵分の1を下回るまで追いかけます。\n\
        シミュレーションは同じルールに従い、ダイスをすべて実際に振ります。理論値の確率は使わないので、互いの検算になります。";

    RULES_LABEL: "Rules", "ルール";
    TARGET: "Target", "目標値";
    QUOTED: "“{text}”", "「{text}」";
    YES: "Yes", "はい";
    NO: "No", "いいえ";
    GIVEN: "Games that meet “given”", "given を満たす割合";
    LIKELIEST: "Likeliest: {text}", "最多：{text}";
    CHANCE_OF: "Chance of “{name}”", "「{name}」の確率";
    MEAN_OF: "Mean of “{name}”", "「{name}」の平均";
    RESULT: "Result", "結果";
    TOGETHER: "Together", "まとめて比較";
    ALL_NUMBERS: "Numbers together", "数をまとめて比較";
    ALL_TRUTHS: "Chances together", "確率をまとめて比較";
    ALL_TEXTS: "Texts together", "文字列をまとめて比較";
    TARGET_MARK: "Target {target}", "目標 {target}";

    HAS_CHANCE: "The chance of {name} is {chance}.", "{name}の確率は{chance}です。";
    ALWAYS: "{name} is always {value}.", "{name}は必ず{value}になります。";
    MOST_OFTEN: "{name} is most often {value}, at {chance}.", "{name}で最も多いのは{value}で、{chance}です。";
    EQUALLY_OFTEN: "{name} is most often one of {value}, at {chance} each.", "{name}で最も多いのは{value}で、それぞれ{chance}です。";
    MANY_EQUALLY_OFTEN: "{name} has {count} likeliest results, at {chance} each.", "{name}で最も多い結果は{count}通りあり、それぞれ{chance}です。";
    ONE_OR_NONE: "{name} is 1 in {chance} of games, and otherwise 0.", "{name}は{chance}の確率で1、それ以外は0です。";
    AVERAGES: "{name} averages {mean}.", "{name}の平均は{mean}です。";
    IT: "It is", "結果は";
    SUBJECT: "{name} is", "{name}は";
    WITHIN: "{it} {half} or less in half of games, and {most} or less in nine out of ten.", "{it}半数が{half}以下、9割が{most}以下に収まります。";
    MOSTLY_WITHIN: "{it} {most} or less in at least nine games out of ten.", "{it}9割以上が{most}以下に収まります。";
    REACHES: "The chance of {range} is {chance}.", "{range}になる確率は{chance}です。";
    BY_SIMULATION: "By simulation: {verdict}", "実験値によると、{verdict}";

    OUT_OF_REACH: "The exact distribution of {names} would take too much {budget}.", "{names}の厳密な分布は、{budget}の上限を超えるため求められません。";
    WORK: "work", "計算量";
    MEMORY: "memory", "メモリー";
    TOO_MANY_VALUES: "The {count|variable|variables} {variables} {count|takes|take} too many values.", "変数 {variables} のとる値が多すぎます。";
    TOO_MANY_WAYS: "Line {line} can turn out in too many ways.", "{line}行目で起こりうる場合が多すぎます。";
    STILL_PLAYS: "Simulate still plays the game.", "シミュレートは使えます。";
    SMALLER: "Try smaller settings.", "設定を小さくしてみてください。";
    TOO_MANY_OUTCOMES: "{names} came out in too many different ways to count. Round it, or show something coarser.",
        "{names}は結果の種類が多すぎて数えられません。値を丸めるなどして、種類を減らしてください。";
    UNSURE_MEAN: "The mean of {names} is not given as exact, because very rare, very large results could change it. It may be infinite.",
        "{names}の平均は、ごくまれに出る非常に大きな値に左右されるため、理論値を示していません。無限大のこともあります。";
    KEPT: "Only the games that meet “given” are counted: {chance} of all.", "given を満たすゲーム（全体の{chance}）だけを数えています。";
    NONE_KEPT: "None of the {trials} games played met “given”. Try more trials.", "{trials}回のうち、given を満たしたゲームはありませんでした。試行回数を増やしてみてください。";
    REMAINDER: "This game has no longest run, so the exact answer leaves out a chance below {chance}. The simulation leaves out nothing.",
        "このゲームの長さには上限がないため、理論値では{chance}未満の確率を省いています。シミュレーションに打ち切りはありません。";

    OPEN_AS_RULES: "Open as rules", "ルールとして開く";
    ROLL_TITLE: "What are the odds of this roll?", "このダイス、どんな目が出る？";
    ROLL_NAME: "Roll {number}", "ロール{number}";

    READY_TO_LOG: "Play one game, and see what each line of the rules does.", "1回遊んで、ルールの各行の動きを見てみましょう。";
    LOGGING: "Playing…", "プレイ中…";
    EARLIER_EVENTS: "{count} earlier {count|step is|steps are} not shown.", "これより前の{count}手は省略しています。";
    YOUR_MOVE: "Choose {name}.", "{name} を選んでください。";
    MAKE_BEST_MOVE: "Make the best move", "最善手で進める";
    MAKE_ANY_MOVE: "Make a random move", "ランダムに選んで進める";
    MOVE_WAS_BEST: "{chosen} cost nothing.", "{chosen}は最善手でした。";
    MOVE_COST: "{chosen} cost {cost}: {best} was best.", "{chosen}は平均で{cost}の損でした。最善手は{best}です。";
    MOVES_COST: "Your moves cost {cost} in all.", "損の合計は{cost}です。";
    GAME_OVER_UNCOUNTED: "{results}. Only best play is counted.", "{results}（集計するのは最善手のゲームだけです）";
    NOT_GIVEN: "A given did not hold, so this game is left out of the results.",
        "given の条件に合わなかったので、このゲームは結果に含めません。";
    TOO_LONG_TO_LOG: "This game is too long to follow, and is not counted. +1 plays one to its end.",
        "長すぎるので途中でやめました（集計しません）。「+1」なら最後まで進めます。";
    SEEKING_FAILURE: "Looking for a game that hits the error…", "エラーになるゲームを探しています…";
    NO_FAILURE_FOUND: "None of the games that were tried hit the error.", "試したゲームの中には、エラーになるものがありませんでした。";
    FAILED_ON_LINE: "This game hit an error on line {line}.", "このゲームは{line}行目でエラーになりました。";
}
