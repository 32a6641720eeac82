studio-bad-request = 要求を読み取れません。ページを再読み込みしてください。
studio-bad-field = 「{ $field }」にその値は使えません。大きすぎるか、種類が違います。
studio-bad-seed = シードは 0 から { $most } までの整数にしてください。
studio-internal = 処理できませんでした: { $reason }
studio-stopped = 停止しました。

studio-bad-name = スクリプトの名前は .rhai で終わります。フォルダーの外、ドットで始まる名前、\ : * ? " < > | は使えません。
studio-no-script = { $name } というスクリプトはありません。
studio-changed = スクリプトが別の場所で変更されたか、その名前はすでに使われています。
studio-too-large = 大きすぎます。上限は { $kilobytes } KB です。
studio-too-many-drafts = 保存できるスクリプトは{ $most }個までです。先にどれかを削除してください。
studio-bad-file = { $name } は開けません。{ $reason }
studio-bad-archive = ZIP ファイルを読み取れません。途中で切れているか、パスワードが付いている可能性があります。（{ $reason }）
studio-empty-archive = ZIP ファイルの中に .rhai ファイルがありません。
studio-full-archive = ZIP ファイルの中のスクリプトが{ $most }個を超えています。分けて開いてください。
studio-version-gone = このゲームを始めた後でスクリプトが変更され、元のスクリプトはもう残っていません。元に戻すか、新しいゲームを始めてください。

studio-starts-at-one = 回数は1以上にしてください。
studio-too-many = { $what ->
        [scripts] ここでは、スクリプトの数の上限は { $most } です。
        [matches] ここでは、対戦数の上限は { $most } です。
        [rounds] ここでは、1試合の回数の上限は { $most } です。
        [codes] ここでは、ありうる秘密の数の上限は { $most } です。
        [entries] ここでは、これまでの入力の数の上限は { $most } です。
       *[moves] ここでは、手数の上限は { $most } です。
    }
studio-asks-a-person = このスクリプトは人に手を尋ねるため、ここでは使えません。
studio-more-entrants = 参加するスクリプトをもっと選んでください。
studio-no-range = 先に、定数の範囲を指定してください。
