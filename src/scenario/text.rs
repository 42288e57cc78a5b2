crate::text::catalogue! {
    GAME: "Game", "ゲーム";
    TRIALS: "Trials", "試行回数";
    SEED: "Seed", "シード";
    VERSION: "Version", "バージョン";
    LANG: "Language", "言語";
    CHART: "Chart", "グラフ";
    EMBED: "Embedded", "埋め込み";
    OFF: "Off", "オフ";
    ON: "On", "オン";
    THEME: "Theme", "テーマ";
    LIGHT: "Light", "ライト";
    DARK: "Dark", "ダーク";
    VIEW: "View", "見方";
    EXACTLY: "Exactly", "ちょうど";
    AT_LEAST: "At least", "以上";
    AT_MOST: "At most", "以下";

    NUMBER: "{key} must be a whole number from {min} to {max}.",
        "{key} には {min} から {max} までの整数を指定してください。";
    ONE_OF: "{key} must be one of: {words}.", "{key} には次のどれかを指定してください：{words}。";
    SOME_OF: "{key} must list one or more of: {words}.",
        "{key} には次の中から1つ以上を指定してください：{words}。";
    DICE: "{key} must be {count} dice, each from 1 to 6.",
        "{key} には1から6の出目を{count}個指定してください。";
    EMPTY: "It is empty.", "いまは空です。";
    OUT_OF_RANGE: "“{typed}” is outside that range.", "「{typed}」は範囲外です。";
    NOT_A_NUMBER: "“{typed}” cannot be read as a number.", "「{typed}」は数として読めません。";
    AMBIGUOUS: "The separators in “{typed}” can be read in more than one way; leave them out.",
        "「{typed}」は区切りの意味が一通りに決まりません。区切りなしで書いてください。";
    FRACTIONAL: "“{typed}” is not whole.", "「{typed}」は整数ではありません。";
    NOT_A_WORD: "“{typed}” does not fit.", "「{typed}」は使えません。";
    NOT_FACES: "“{typed}” has something else in it.", "「{typed}」にはそれ以外の文字があります。";
    TOO_FEW_DICE: "Add the rest to “{typed}”.", "「{typed}」に残りの出目を足してください。";
    TOO_MANY_DICE: "“{typed}” has too many.", "「{typed}」では多すぎます。";
    TWICE: "{key} is given twice, as “{a}” and as “{b}”. Keep one.",
        "{key} が「{a}」と「{b}」の2通り指定されています。どちらか一方にしてください。";
    UNKNOWN_KEY: "“{key}” is not a key of this game and was ignored. Did you mean “{nearest}”?",
        "「{key}」はこのゲームにないキーなので無視しました。「{nearest}」のことですか？";
    OTHER_GAMES_KEY: "“{key}” is not a key of this game and was ignored. It belongs to {game}.",
        "「{key}」は{game}のキーなので、このゲームでは無視しました。";
    OTHER_VERSION: "This link was made with version {made} of the simulator, and this is version {now}. The odds are the same, but its seed may give other counts.",
        "このリンクはシミュレーターのバージョン{made}で作られたもので、現在はバージョン{now}です。確率は同じですが、同じシードでも回数が変わることがあります。";
    TITLE: "{question} ({settings})", "{question}（{settings}）";
    LEAVE_OUT: "Leave it out", "指定を外す";
}
