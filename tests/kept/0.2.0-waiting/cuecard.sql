BEGIN TRANSACTION;
CREATE TABLE account (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	channel VARCHAR NOT NULL, 
	user VARCHAR NOT NULL, 
	chat VARCHAR NOT NULL, 
	command_prefix VARCHAR NOT NULL, 
	listed BOOLEAN NOT NULL, 
	listed_as VARCHAR NOT NULL, 
	blocked BOOLEAN NOT NULL, 
	CONSTRAINT pk_account PRIMARY KEY (id), 
	CONSTRAINT uq_account_channel_user UNIQUE (channel, user), 
	CONSTRAINT fk_account_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "account" VALUES('c4b34fb4cd1f926d','9391b04073c22a0b','local','reminder-rung','reminder-rung','/',0,'',0);
INSERT INTO "account" VALUES('a7a7a08e5b9a7f50','b053795a3f6e1e12','local','reminder-repeat','reminder-repeat','/',0,'',0);
INSERT INTO "account" VALUES('9c357dedb1155bcf','c81b6ed6dc1a298b','local','reminder-done','reminder-done','/',0,'',0);
INSERT INTO "account" VALUES('5bd1ee04d0e0b2cc','6684a30a355ad866','local','reminder-chinese','reminder-chinese','/',0,'',0);
INSERT INTO "account" VALUES('d3fac5f22a9103d3','f0febd6936f8fa7d','local','digest','digest','/',0,'',0);
INSERT INTO "account" VALUES('f2127f6711124a23','b88cc793368a7511','local','digest-settled','digest-settled','/',0,'',0);
INSERT INTO "account" VALUES('7d8ebc969a6f140d','a3aa24b784394c44','local','digest-long','digest-long','/',0,'',0);
INSERT INTO "account" VALUES('448f8cd2ac045361','98a69746bb232c20','local','watch-told','watch-told','/',0,'',0);
INSERT INTO "account" VALUES('e1fe0601f1d4b66e','bba120f05f45acc2','local','watch-muted','watch-muted','/',0,'',0);
INSERT INTO "account" VALUES('2c50caa7cf2c1f2e','f6df74d980d5ee36','local','reminder-set','reminder-set','/',0,'',0);
INSERT INTO "account" VALUES('de8786c9ebdabbe8','d6ba2c02142a60ea','local','reminder-priority','reminder-priority','/',0,'',0);
INSERT INTO "account" VALUES('f8c7d8036d52b9d2','418789487da3c4ba','local','reminder-moved','reminder-moved','/',0,'',0);
INSERT INTO "account" VALUES('a1091257d2929981','28665817443ecbbb','local','reminder-cancelled','reminder-cancelled','/',0,'',0);
INSERT INTO "account" VALUES('2d4c345e3bd5e57a','26a54949f5fcdcb4','local','reminder-list','reminder-list','/',0,'',0);
INSERT INTO "account" VALUES('54c81b84a07fc0ed','3cae4ea578c1a55b','local','reminder-which','reminder-which','/',0,'',0);
INSERT INTO "account" VALUES('1743c3b7b4917c57','105cc4ac0374abed','local','reminder-when','reminder-when','/',0,'',0);
INSERT INTO "account" VALUES('a0520c850517b33b','d7484e3e2808fee7','local','reminder-what','reminder-what','/',0,'',0);
INSERT INTO "account" VALUES('5c5862da49bb6f5b','662195a05a055ea5','local','reminder-all','reminder-all','/',0,'',0);
INSERT INTO "account" VALUES('eaade2469da11d86','06d05321076e5e63','local','focus','focus','/',0,'',0);
INSERT INTO "account" VALUES('19ee27fab070e725','af26c89d3f7432cc','local','quiet','quiet','/',0,'',0);
INSERT INTO "account" VALUES('9ea9bf7f5cac3264','63ab06716f6d5fa1','local','list-added','list-added','/',0,'',0);
INSERT INTO "account" VALUES('fe4485d76363c1fc','ef03e3e27d392832','local','list-ticked','list-ticked','/',0,'',0);
INSERT INTO "account" VALUES('330eba3131e0429a','ae5121c131714e32','local','memory-kept','memory-kept','/',0,'',0);
INSERT INTO "account" VALUES('6af5d467c2bcf413','28cce63dfc88777c','local','memory-dated','memory-dated','/',0,'',0);
INSERT INTO "account" VALUES('99a36bcbbcec4dba','53e9ba88e3fe5cfd','local','memory-offered','memory-offered','/',0,'',0);
INSERT INTO "account" VALUES('5fb2ef15ce2f8183','d5d95bd65756d797','local','memory-corrected','memory-corrected','/',0,'',0);
INSERT INTO "account" VALUES('780487c457560ecd','49770492cab28a4f','local','memory-conflict','memory-conflict','/',0,'',0);
INSERT INTO "account" VALUES('52f140bfb6984229','b227b290d659c9d6','local','memory-secret','memory-secret','/',0,'',0);
INSERT INTO "account" VALUES('12f5dd7fde4703d6','092e50fa11bffc5b','local','memory-list','memory-list','/',0,'',0);
INSERT INTO "account" VALUES('973d94595b758f55','1750937140a65888','local','memory-shown','memory-shown','/',0,'',0);
INSERT INTO "account" VALUES('7e887847eb989bab','2d4437b9761e077b','local','memory-edit','memory-edit','/',0,'',0);
INSERT INTO "account" VALUES('3e6c0cf50d82a928','2c90a24a927a9ed7','local','memory-forget','memory-forget','/',0,'',0);
INSERT INTO "account" VALUES('1e979b90e607c69b','b3ca1a6a6002f681','local','project-new','project-new','/',0,'',0);
INSERT INTO "account" VALUES('a4cdef3da0dd77a8','e6b3c81a11cfacc4','local','project-list','project-list','/',0,'',0);
INSERT INTO "account" VALUES('66ee5e713b027481','4cc7bfa7e3285b3b','local','project-kept','project-kept','/',0,'',0);
INSERT INTO "account" VALUES('4172c34c2f1d7fe8','dd4065aee932ca7c','local','project-move','project-move','/',0,'',0);
INSERT INTO "account" VALUES('bafe9448fb3b721c','8e81d60076d894f8','local','project-others','project-others','/',0,'',0);
INSERT INTO "account" VALUES('d5cf9d4a2479ae38','d45c279b41d71871','local','source-saved','source-saved','/',0,'',0);
INSERT INTO "account" VALUES('94fd2ddbf88a831f','b4934d314c4e88fd','local','source-found','source-found','/',0,'',0);
INSERT INTO "account" VALUES('18781faee44bf7ac','b3af5eaaad7bbc70','local','source-dates','source-dates','/',0,'',0);
INSERT INTO "account" VALUES('003c8122135cf93a','7ef9bf1484588df1','local','source-opened','source-opened','/',0,'',0);
INSERT INTO "account" VALUES('eea8d7a6c335d296','43d047618ce3ddbf','local','source-delete','source-delete','/',0,'',0);
INSERT INTO "account" VALUES('89e02d3eb4446aeb','9b68b49c8a095a01','local','draft','draft','/',0,'',0);
INSERT INTO "account" VALUES('5329222cf9ca453f','bcbfb94650063853','local','draft-saved','draft-saved','/',0,'',0);
INSERT INTO "account" VALUES('f94745f76ec2ecf6','895a2647a06a0237','local','draft-list','draft-list','/',0,'',0);
INSERT INTO "account" VALUES('c1f7f018963b3f0b','0ae51f834115cb71','local','event-added','event-added','/',0,'',0);
INSERT INTO "account" VALUES('2258644758d11501','5728676a4ef73dac','local','event-moved','event-moved','/',0,'',0);
INSERT INTO "account" VALUES('8ef58b32217516ea','0ae777f9599fd10c','local','event-cancelled','event-cancelled','/',0,'',0);
INSERT INTO "account" VALUES('b423636ebbc85eed','af74788c5b3f754b','local','event-which','event-which','/',0,'',0);
INSERT INTO "account" VALUES('ecb67148f3819c64','500b53352e98edc4','local','event-when','event-when','/',0,'',0);
INSERT INTO "account" VALUES('108f478a891d7ed0','6e8ed38cd40990f1','local','watch-set','watch-set','/',0,'',0);
INSERT INTO "account" VALUES('3876e0bf33e8da10','fcf7e9e66fa895f6','local','watch-list','watch-list','/',0,'',0);
INSERT INTO "account" VALUES('68fa7c46faadb95b','353d150ecd7a53a4','local','watch-no-mail','watch-no-mail','/',0,'',0);
INSERT INTO "account" VALUES('9f01416d3ee85707','e6af1244f6b065f0','local','routine-saved','routine-saved','/',0,'',0);
INSERT INTO "account" VALUES('caaddb7c14dc7c91','0fefa44928912fef','local','routine-list','routine-list','/',0,'',0);
INSERT INTO "account" VALUES('7119813b3a65c01d','db65b29a4fd3c47a','local','routine-deleted','routine-deleted','/',0,'',0);
INSERT INTO "account" VALUES('0eda22f3d4abe88f','77962e02dd9fabcc','local','routine-find','routine-find','/',0,'',0);
INSERT INTO "account" VALUES('807a4634b95740c3','65e8f2f5e88ed362','local','routine-list-shown','routine-list-shown','/',0,'',0);
INSERT INTO "account" VALUES('8969f6c697f75520','c25e37f2c3d9e935','local','settings','settings','/',0,'',0);
INSERT INTO "account" VALUES('c11e3c93333e5343','d596dd3df0a2bc3d','local','zone-asked','zone-asked','/',0,'',0);
INSERT INTO "account" VALUES('665475c5b8cf0aef','c6593d9440c3d025','local','zone-typed','zone-typed','/',0,'',0);
INSERT INTO "account" VALUES('157ae071726b5c78','1942f0018c6159f1','local','zone-offered','zone-offered','/',0,'',0);
INSERT INTO "account" VALUES('1198820258a81a87','9cbf760c1382ff0b','local','erase','erase','/',0,'',0);
INSERT INTO "account" VALUES('3e1f89cdf1bbd857','bfa238ff57febf5d','local','script','script','/',0,'',0);
INSERT INTO "account" VALUES('7ea3347251cd20c4','35bc2e749f32295e','local','mail','mail','/',0,'',0);
INSERT INTO "account" VALUES('ecc17b5d7c0ab74b','57ed2443561b7781','local','invitation','invitation','/',0,'',0);
INSERT INTO "account" VALUES('29f81f679e41f318','9c076994d9ae58e6','local','file-trashed','file-trashed','/',0,'',0);
INSERT INTO "account" VALUES('ebea40bd00da1135','98a496909c3f0353','local','file-moved','file-moved','/',0,'',0);
INSERT INTO "account" VALUES('72577bc1bc5a784c','d722dbb204b603bc','local','model-away','model-away','/',0,'',0);
INSERT INTO "account" VALUES('cd17e203de2affee','63d69617a4059c2f','local','model-card','model-card','/',0,'',0);
INSERT INTO "account" VALUES('b453234b28c82c68','8f17128bedbc802e','local','task-done','task-done','/',0,'',0);
INSERT INTO "account" VALUES('23fb7b3923b31346','5bac3d4f284ce90f','local','task-comment','task-comment','/',0,'',0);
INSERT INTO "account" VALUES('200a08b6b5d6d5f5','9fb74b257a0dc6be','local','task-commenting','task-commenting','/',0,'',0);
INSERT INTO "account" VALUES('09075f86552a4254','e01f5724ac38d882','local','task-question','task-question','/',0,'',0);
INSERT INTO "account" VALUES('6619b97d52ab2365','cc5204a9f216b503','local','task-list','task-list','/',0,'',0);
INSERT INTO "account" VALUES('6197ae6b37c4e11e','d5a9057ab12dea9e','local','task-discard','task-discard','/',0,'',0);
CREATE TABLE alembic_version (version_num VARCHAR(32) PRIMARY KEY);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE approval (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	call_id VARCHAR NOT NULL, 
	tool VARCHAR NOT NULL, 
	args JSON NOT NULL, 
	marked BOOLEAN NOT NULL, 
	card_id INTEGER, 
	expires_at DATETIME NOT NULL, 
	verdict VARCHAR NOT NULL, 
	decided_by INTEGER, 
	CONSTRAINT pk_approval PRIMARY KEY (id), 
	CONSTRAINT fk_approval_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_approval_card_id FOREIGN KEY(card_id) REFERENCES message (id) ON DELETE SET NULL, 
	CONSTRAINT fk_approval_decided_by FOREIGN KEY(decided_by) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "approval" VALUES('3dd3e4c68c97cbb6','2c90a24a927a9ed7','m214','erase_memories','{"ids": ["a6bf325b7eb2e551"], "messages": [212, 213, 214]}',0,215,'2027-03-12 00:01:00.000000','waiting',NULL);
INSERT INTO "approval" VALUES('8775d8549c443b38','43d047618ce3ddbf','m266','delete_sources','{"ids": ["fb08fe2b034eaab2"]}',1,267,'2027-03-12 00:01:00.000000','waiting',NULL);
INSERT INTO "approval" VALUES('a9c703da0e16f36c','9b68b49c8a095a01','m270','save_draft','{"id": "15fee83b1a6693e7", "version": 1, "account": false, "changes": false}',1,271,'2027-03-12 00:01:00.000000','waiting',NULL);
INSERT INTO "approval" VALUES('9372bb622dd67350','bcbfb94650063853','m274','save_draft','{"id": "ba30dab347442c3e", "version": 1, "account": false, "changes": false}',1,275,'2027-03-12 00:01:00.000000','confirmed',276);
INSERT INTO "approval" VALUES('2d904261c4f6f7f4','895a2647a06a0237','m280','save_draft','{"id": "fa4c54753af23b80", "version": 1, "account": false, "changes": false}',1,281,'2027-03-12 00:01:00.000000','confirmed',282);
INSERT INTO "approval" VALUES('3adf4c94070518ea','9cbf760c1382ff0b','m362','erase_everything','{}',0,363,'2027-03-12 00:01:00.000000','waiting',NULL);
INSERT INTO "approval" VALUES('f91b71c3ac5da560','bfa238ff57febf5d','m366','run_approved_script','{"name": "echo", "command": ["/usr/bin/echo"], "arguments": ["marmalade"]}',0,367,'2027-03-12 00:01:00.000000','waiting',NULL);
INSERT INTO "approval" VALUES('68f0d7358e4510ac','35bc2e749f32295e','m372','deliver_mail','{"mail": {"mailbox": "0fcb29fab8fd0fbf", "to": [{"email": "dana@client.example", "name": "Dana", "answer": "needs-action", "room": false}], "subject": "the contract is signed", "body": "the contract is signed", "cc": [], "references": [], "files": []}}',0,373,'2027-03-12 00:01:00.000000','waiting',NULL);
INSERT INTO "approval" VALUES('885b71b36a48fe24','57ed2443561b7781','m378','deliver_invitation','{"mail": {"mailbox": "bc0bf8207b31c47e", "to": [{"email": "dana@client.example", "name": "Dana", "answer": "needs-action", "room": false}], "subject": "Invitation: kickoff", "body": "kickoff\nFri, Mar 12, 14:00–15:00 (Asia/Shanghai)", "cc": [], "references": [], "files": []}, "at": {"title": "kickoff", "start": "2027-03-12T14:00:00+08:00", "end": "2027-03-12T15:00:00+08:00", "organizer": "ann0@example.com", "guests": [{"email": "dana@client.example", "name": "Dana", "answer": "needs-action", "room": false}]}, "rule": "", "calendar": ""}',0,379,'2027-03-12 00:01:00.000000','waiting',NULL);
INSERT INTO "approval" VALUES('0246d4f0c272ee67','63d69617a4059c2f','m398_0_0','erase_memories','{"ids": ["fa3c43e177129f1b"], "messages": [396, 397]}',0,399,'2027-03-12 00:01:00.000000','waiting',NULL);
INSERT INTO "approval" VALUES('552d05d5a7a49e13','d5a9057ab12dea9e','m445','discard_task','{"id": "e0bb1eff2cb244e7"}',0,446,'2027-03-12 00:01:00.000000','waiting',NULL);
CREATE TABLE calendar_entry (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	calendar VARCHAR NOT NULL, 
	uid VARCHAR NOT NULL, 
	title VARCHAR NOT NULL, 
	ics VARCHAR NOT NULL, 
	first DATETIME NOT NULL, 
	last DATETIME, 
	version INTEGER NOT NULL, 
	href VARCHAR NOT NULL, 
	etag VARCHAR NOT NULL, 
	marked BOOLEAN NOT NULL, 
	invited_from VARCHAR NOT NULL, 
	CONSTRAINT pk_calendar_entry PRIMARY KEY (id), 
	CONSTRAINT fk_calendar_entry_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "calendar_entry" VALUES('41f1037283cc7a94','98a69746bb232c20','','4c2ac0c92f586e1833b7acc6e7671130@cuecard','standup','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Cuecard//EN
BEGIN:VEVENT
SUMMARY:standup
DTSTART;TZID=Asia/Shanghai:20270311T081000
DTEND;TZID=Asia/Shanghai:20270311T083000
DTSTAMP:20270310T021800Z
UID:4c2ac0c92f586e1833b7acc6e7671130@cuecard
SEQUENCE:0
END:VEVENT
END:VCALENDAR
','2027-03-09 00:10:00.000000','2027-03-13 00:30:00.000000',0,'','',0,'');
INSERT INTO "calendar_entry" VALUES('27d1b9d8f26bf7d1','bba120f05f45acc2','','530d3749d25d9ab6b4b1b764e5f86dca@cuecard','standup','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Cuecard//EN
BEGIN:VEVENT
SUMMARY:standup
DTSTART;TZID=Asia/Shanghai:20270311T081000
DTEND;TZID=Asia/Shanghai:20270311T083000
DTSTAMP:20270310T021800Z
UID:530d3749d25d9ab6b4b1b764e5f86dca@cuecard
SEQUENCE:0
END:VEVENT
END:VCALENDAR
','2027-03-09 00:10:00.000000','2027-03-13 00:30:00.000000',0,'','',0,'');
INSERT INTO "calendar_entry" VALUES('3a7e4ac7f6f8adfa','0ae51f834115cb71','','bf0b20106146f47d76c900932afdc81f@cuecard','lunch with Sam','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Cuecard//EN
BEGIN:VEVENT
SUMMARY:lunch with Sam
DTSTART;TZID=Asia/Shanghai:20270312T120000
DTEND;TZID=Asia/Shanghai:20270312T130000
DTSTAMP:20270311T000100Z
UID:bf0b20106146f47d76c900932afdc81f@cuecard
SEQUENCE:0
END:VEVENT
END:VCALENDAR
','2027-03-10 04:00:00.000000','2027-03-14 05:00:00.000000',0,'','',0,'');
INSERT INTO "calendar_entry" VALUES('84a8dcd0cef1f6e2','5728676a4ef73dac','','1a9735df034b189d6d55682c62111c9e@cuecard','lunch with Sam','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Cuecard//EN
BEGIN:VEVENT
SUMMARY:lunch with Sam
DTSTART;TZID=Asia/Shanghai:20270312T140000
DTEND;TZID=Asia/Shanghai:20270312T150000
DTSTAMP:20270311T000100Z
UID:1a9735df034b189d6d55682c62111c9e@cuecard
SEQUENCE:1
END:VEVENT
END:VCALENDAR
','2027-03-10 06:00:00.000000','2027-03-14 07:00:00.000000',1,'','',0,'');
INSERT INTO "calendar_entry" VALUES('f7212c2bee7aa6f5','af74788c5b3f754b','','fac93016ac9032e3971fc17a8e8fc23c@cuecard','lunch with Sam','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Cuecard//EN
BEGIN:VEVENT
SUMMARY:lunch with Sam
DTSTART;TZID=Asia/Shanghai:20270312T120000
DTEND;TZID=Asia/Shanghai:20270312T130000
DTSTAMP:20270311T000100Z
UID:fac93016ac9032e3971fc17a8e8fc23c@cuecard
SEQUENCE:0
END:VEVENT
END:VCALENDAR
','2027-03-10 04:00:00.000000','2027-03-14 05:00:00.000000',0,'','',0,'');
INSERT INTO "calendar_entry" VALUES('d0fb57e171517d9b','e6af1244f6b065f0','','a296b58ceb3767c47c9d6f8005cfc5f7@cuecard','lunch with Sam','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Cuecard//EN
BEGIN:VEVENT
SUMMARY:lunch with Sam
DTSTART;TZID=Asia/Shanghai:20270312T120000
DTEND;TZID=Asia/Shanghai:20270312T130000
DTSTAMP:20270311T000100Z
UID:a296b58ceb3767c47c9d6f8005cfc5f7@cuecard
SEQUENCE:0
END:VEVENT
END:VCALENDAR
','2027-03-10 04:00:00.000000','2027-03-14 05:00:00.000000',0,'','',0,'');
INSERT INTO "calendar_entry" VALUES('1f91c43a21998365','0fefa44928912fef','','bc0ce81dcdac5698becf60b5b27041c7@cuecard','lunch with Sam','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Cuecard//EN
BEGIN:VEVENT
SUMMARY:lunch with Sam
DTSTART;TZID=Asia/Shanghai:20270312T120000
DTEND;TZID=Asia/Shanghai:20270312T130000
DTSTAMP:20270311T000100Z
UID:bc0ce81dcdac5698becf60b5b27041c7@cuecard
SEQUENCE:0
END:VEVENT
END:VCALENDAR
','2027-03-10 04:00:00.000000','2027-03-14 05:00:00.000000',0,'','',0,'');
INSERT INTO "calendar_entry" VALUES('cd4bdaad43282cd5','db65b29a4fd3c47a','','4edc7a79877e2a608e14a237079a08cb@cuecard','lunch with Sam','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Cuecard//EN
BEGIN:VEVENT
SUMMARY:lunch with Sam
DTSTART;TZID=Asia/Shanghai:20270312T120000
DTEND;TZID=Asia/Shanghai:20270312T130000
DTSTAMP:20270311T000100Z
UID:4edc7a79877e2a608e14a237079a08cb@cuecard
SEQUENCE:0
END:VEVENT
END:VCALENDAR
','2027-03-10 04:00:00.000000','2027-03-14 05:00:00.000000',0,'','',0,'');
CREATE TABLE clockmark (
	name VARCHAR NOT NULL, 
	seen FLOAT NOT NULL, 
	doubted_until FLOAT NOT NULL, 
	CONSTRAINT pk_clockmark PRIMARY KEY (name)
);
INSERT INTO "clockmark" VALUES('clock',1804723260.0,0.0);
CREATE TABLE connection (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	settings JSON NOT NULL, 
	state JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	reached_at DATETIME, 
	failures INTEGER NOT NULL, 
	CONSTRAINT pk_connection PRIMARY KEY (id), 
	CONSTRAINT fk_connection_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "connection" VALUES('3fe95915e7f46cc4','bfa238ff57febf5d','script','echo','{"command": "echo", "about": "", "seconds": "60", "ask": "yes", "argv": "[\"/usr/bin/echo\"]"}','{}','2026-12-25 16:53:28.150777',NULL,0);
INSERT INTO "connection" VALUES('0fcb29fab8fd0fbf','35bc2e749f32295e','mail','ann0@example.com','{"address": "ann0@example.com", "imap": "127.0.0.1:{imap}", "smtp": "127.0.0.1:{smtp}", "username": "ann0@example.com", "sender": ""}','{"validity": 1798217608, "last": 0}','2026-12-25 16:53:28.329619','2027-03-11 00:01:00.000000',0);
INSERT INTO "connection" VALUES('bc0bf8207b31c47e','57ed2443561b7781','mail','ann0@example.com','{"address": "ann0@example.com", "imap": "127.0.0.1:{imap}", "smtp": "127.0.0.1:{smtp}", "username": "ann0@example.com", "sender": ""}','{"validity": 1798217608, "last": 0}','2026-12-25 16:53:28.577497','2027-03-11 00:01:00.000000',0);
INSERT INTO "connection" VALUES('e945f58986f1193a','9c076994d9ae58e6','workspace','workspace','{}','{}','2026-12-25 16:53:28.857107',NULL,0);
INSERT INTO "connection" VALUES('a26547b224066685','98a496909c3f0353','workspace','workspace','{}','{}','2026-12-25 16:53:29.179247',NULL,0);
CREATE TABLE digest (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	title VARCHAR NOT NULL, 
	items JSON NOT NULL, 
	settled JSON NOT NULL, 
	CONSTRAINT pk_digest PRIMARY KEY (id), 
	CONSTRAINT fk_digest_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "digest" VALUES('d1df744152f29fe8','f0febd6936f8fa7d','2027-03-11 00:00:00.000000','Thu, Mar 11','[{"section": "attention.today", "ref": "reminder:247bc4d47251db39", "text": "pay the rent", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "247bc4d47251db39", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "247bc4d47251db39", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:1c46a2ac26ceaaa1", "text": "pay the gas", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "1c46a2ac26ceaaa1", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "1c46a2ac26ceaaa1", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:5c36176d167c65f6", "text": "pay the vet", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "5c36176d167c65f6", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "5c36176d167c65f6", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}]','{}');
INSERT INTO "digest" VALUES('e15f337593c08176','b88cc793368a7511','2027-03-11 00:00:00.000000','Thu, Mar 11','[{"section": "attention.today", "ref": "reminder:7d90fa67eee36aa6", "text": "pay the rent", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "7d90fa67eee36aa6", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "7d90fa67eee36aa6", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:3fd35b2c52862dbb", "text": "pay the gas", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "3fd35b2c52862dbb", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "3fd35b2c52862dbb", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:209c8633bb51d177", "text": "pay the vet", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "209c8633bb51d177", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "209c8633bb51d177", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}]','{"reminder:7d90fa67eee36aa6": "done", "reminder:3fd35b2c52862dbb": "done", "reminder:209c8633bb51d177": "done"}');
INSERT INTO "digest" VALUES('2da867d4e33c276c','a3aa24b784394c44','2027-03-11 00:00:00.000000','Thu, Mar 11','[{"section": "attention.today", "ref": "reminder:aa63ad6b41b327e6", "text": "pack box 0x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "aa63ad6b41b327e6", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "aa63ad6b41b327e6", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:18fc9b5f232f4feb", "text": "pack box 1x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "18fc9b5f232f4feb", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "18fc9b5f232f4feb", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:8aef5f317c3b0d11", "text": "pack box 2x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "8aef5f317c3b0d11", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "8aef5f317c3b0d11", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:f4b70896e5abdd10", "text": "pack box 3x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "f4b70896e5abdd10", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "f4b70896e5abdd10", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:63f011677874715f", "text": "pack box 4x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "63f011677874715f", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "63f011677874715f", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:49d16047bc00f7aa", "text": "pack box 5x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "49d16047bc00f7aa", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "49d16047bc00f7aa", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:7c418edcb79a9926", "text": "pack box 6x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "7c418edcb79a9926", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "7c418edcb79a9926", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:c93f88bd797e9567", "text": "pack box 7x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "c93f88bd797e9567", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "c93f88bd797e9567", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:8dad05261462678f", "text": "pack box 8x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "8dad05261462678f", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "8dad05261462678f", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:de08df621cd309bd", "text": "pack box 9x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "de08df621cd309bd", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "de08df621cd309bd", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:e11ba5d6d2c59259", "text": "pack box 10x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "e11ba5d6d2c59259", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "e11ba5d6d2c59259", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:2563de84f98e351d", "text": "pack box 11x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "2563de84f98e351d", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "2563de84f98e351d", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:ac9af5346598a1e4", "text": "pack box 12x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "ac9af5346598a1e4", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "ac9af5346598a1e4", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:4c2c50dd252b69ce", "text": "pack box 13x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "4c2c50dd252b69ce", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "4c2c50dd252b69ce", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:79a2b96a6e5ec69f", "text": "pack box 14x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "79a2b96a6e5ec69f", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "79a2b96a6e5ec69f", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:6600dd70c402b314", "text": "pack box 15x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "6600dd70c402b314", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "6600dd70c402b314", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:162656a0d57614b9", "text": "pack box 16x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "162656a0d57614b9", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "162656a0d57614b9", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:f901464b0fe3df5f", "text": "pack box 17x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "f901464b0fe3df5f", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "f901464b0fe3df5f", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:e14c0488c9069cda", "text": "pack box 18x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "e14c0488c9069cda", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "e14c0488c9069cda", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:9677ba86a3a888f3", "text": "pack box 19x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "9677ba86a3a888f3", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "9677ba86a3a888f3", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:5c52d76db7ee5c25", "text": "pack box 20x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "5c52d76db7ee5c25", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "5c52d76db7ee5c25", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:b74be759d884a8be", "text": "pack box 21x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "b74be759d884a8be", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "b74be759d884a8be", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:e84bb163999ad0bd", "text": "pack box 22x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "e84bb163999ad0bd", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "e84bb163999ad0bd", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:106cae29d470a18c", "text": "pack box 23x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "106cae29d470a18c", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "106cae29d470a18c", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:5a8d3186e6d03384", "text": "pack box 24x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "5a8d3186e6d03384", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "5a8d3186e6d03384", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:098c376b74f4018c", "text": "pack box 25x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "098c376b74f4018c", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "098c376b74f4018c", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:41276cc8e21ea31c", "text": "pack box 26x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "41276cc8e21ea31c", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "41276cc8e21ea31c", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:cce8a04947a4ddac", "text": "pack box 27x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "cce8a04947a4ddac", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "cce8a04947a4ddac", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:0d4495dd2eaceb9d", "text": "pack box 28x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "0d4495dd2eaceb9d", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "0d4495dd2eaceb9d", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:02543fe0b2719938", "text": "pack box 29x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "02543fe0b2719938", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "02543fe0b2719938", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:d2b353a80fe2970b", "text": "pack box 30x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "d2b353a80fe2970b", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "d2b353a80fe2970b", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}, {"section": "attention.today", "ref": "reminder:828a398b8171fd85", "text": "pack box 31x", "project": "", "done": {"tool": "complete_reminder", "args": {"id": "828a398b8171fd85", "told": true}, "intent": null}, "tomorrow": {"tool": "snooze_reminder", "args": {"id": "828a398b8171fd85", "until": "tomorrow"}, "intent": null}, "choices": [], "marked": false, "upcoming": false, "starts": null, "stale": false, "drop": null}]','{}');
INSERT INTO "digest" VALUES('fefd9a10c0c1cf94','98a69746bb232c20','2027-03-11 00:00:00.000000','Thu, Mar 11','[{"section": "attention.today", "ref": "event:41f1037283cc7a94-1804723800", "text": "08:10–08:30 standup", "project": "", "done": null, "tomorrow": null, "choices": [], "marked": false, "upcoming": true, "starts": null, "stale": false, "drop": null}]','{}');
INSERT INTO "digest" VALUES('012b68835ad08685','bba120f05f45acc2','2027-03-11 00:00:00.000000','Thu, Mar 11','[{"section": "attention.today", "ref": "event:27d1b9d8f26bf7d1-1804723800", "text": "08:10–08:30 standup", "project": "", "done": null, "tomorrow": null, "choices": [], "marked": false, "upcoming": true, "starts": null, "stale": false, "drop": null}]','{}');
CREATE TABLE discussion (
	person_id VARCHAR NOT NULL, 
	project VARCHAR NOT NULL, 
	since BIGINT NOT NULL, 
	through BIGINT NOT NULL, 
	summary VARCHAR NOT NULL, 
	summarised_at DATETIME, 
	marked BOOLEAN NOT NULL, 
	revision INTEGER NOT NULL, 
	CONSTRAINT pk_discussion PRIMARY KEY (person_id, project), 
	CONSTRAINT fk_discussion_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE draft (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	topic VARCHAR NOT NULL, 
	project VARCHAR NOT NULL, 
	step VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	call_id VARCHAR NOT NULL, 
	continues VARCHAR NOT NULL, 
	work JSON NOT NULL, 
	origin_id INTEGER, 
	updated_at DATETIME NOT NULL, 
	turn INTEGER NOT NULL, 
	CONSTRAINT pk_draft PRIMARY KEY (id), 
	CONSTRAINT fk_draft_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_draft_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "draft" VALUES('15fee83b1a6693e7','9b68b49c8a095a01','irises','','ready',1,'m270','','{"spare": []}',270,'2027-03-11 00:01:00.000000',1);
INSERT INTO "draft" VALUES('ba30dab347442c3e','bcbfb94650063853','irises','','saved',1,'m274','','{}',274,'2027-03-11 00:01:00.000000',2);
INSERT INTO "draft" VALUES('fa4c54753af23b80','895a2647a06a0237','irises','','saved',1,'m280','','{}',280,'2027-03-11 00:01:00.000000',2);
CREATE TABLE draft_version (
	draft_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	body JSON NOT NULL, 
	CONSTRAINT pk_draft_version PRIMARY KEY (draft_id, number), 
	CONSTRAINT fk_draft_version_draft_id FOREIGN KEY(draft_id) REFERENCES draft (id) ON DELETE CASCADE, 
	CONSTRAINT fk_draft_version_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "draft_version" VALUES('15fee83b1a6693e7',1,'9b68b49c8a095a01','{"own": [], "own_first": 0, "request": "", "wishes": [], "citations": [{"quote": "The north bed floods in spring, so plant irises there.", "source": "source:de005a62736c8c5e", "version": 1, "start": 0, "passage": [0, 54], "kind": "note", "title": "The north bed floods in spring, so plant irises there.", "at": "2027-03-11T00:01:00Z", "place": "", "speaker": ""}], "points": [], "doubts": [], "questions": [], "lookups": [], "first_question": null, "uncovered": [], "wordless": [], "dropped": [], "opening": null, "roles": {}, "loose": false, "analysed": null, "unchecked": false, "in_parts": false}');
INSERT INTO "draft_version" VALUES('ba30dab347442c3e',1,'bcbfb94650063853','{"own": [], "own_first": 0, "request": "", "wishes": [], "citations": [{"quote": "The north bed floods in spring, so plant irises there.", "source": "source:a1876aa6b5451d73", "version": 1, "start": 0, "passage": [0, 54], "kind": "note", "title": "The north bed floods in spring, so plant irises there.", "at": "2027-03-11T00:01:00Z", "place": "", "speaker": ""}], "points": [], "doubts": [], "questions": [], "lookups": [], "first_question": null, "uncovered": [], "wordless": [], "dropped": [], "opening": null, "roles": {}, "loose": false, "analysed": null, "unchecked": false, "in_parts": false}');
INSERT INTO "draft_version" VALUES('fa4c54753af23b80',1,'895a2647a06a0237','{"own": [], "own_first": 0, "request": "", "wishes": [], "citations": [{"quote": "The north bed floods in spring, so plant irises there.", "source": "source:57606b943ce2c259", "version": 1, "start": 0, "passage": [0, 54], "kind": "note", "title": "The north bed floods in spring, so plant irises there.", "at": "2027-03-11T00:01:00Z", "place": "", "speaker": ""}], "points": [], "doubts": [], "questions": [], "lookups": [], "first_question": null, "uncovered": [], "wordless": [], "dropped": [], "opening": null, "roles": {}, "loose": false, "analysed": null, "unchecked": false, "in_parts": false}');
CREATE TABLE folder_file (
	person_id VARCHAR NOT NULL, 
	path VARCHAR NOT NULL, 
	stamp VARCHAR NOT NULL, 
	CONSTRAINT pk_folder_file PRIMARY KEY (person_id, path), 
	CONSTRAINT fk_folder_file_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE folder_grant (
	person_id VARCHAR NOT NULL, 
	path VARCHAR NOT NULL, 
	CONSTRAINT pk_folder_grant PRIMARY KEY (person_id, path), 
	CONSTRAINT fk_folder_grant_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE handover (
	id INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	share_key VARCHAR NOT NULL, 
	sender VARCHAR NOT NULL, 
	receiver VARCHAR NOT NULL, 
	body JSON NOT NULL, 
	CONSTRAINT pk_handover PRIMARY KEY (id), 
	CONSTRAINT fk_handover_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE inbox (
	message_id INTEGER NOT NULL, 
	lane VARCHAR NOT NULL, 
	attempts INTEGER NOT NULL, 
	failures INTEGER NOT NULL, 
	steps JSON NOT NULL, 
	stopped BOOLEAN NOT NULL, 
	CONSTRAINT pk_inbox PRIMARY KEY (message_id), 
	CONSTRAINT fk_inbox_message_id FOREIGN KEY(message_id) REFERENCES message (id) ON DELETE CASCADE
);
CREATE TABLE invitation (
	code VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	account_id VARCHAR NOT NULL, 
	links BOOLEAN NOT NULL, 
	expires_at DATETIME NOT NULL, 
	used_by VARCHAR NOT NULL, 
	CONSTRAINT pk_invitation PRIMARY KEY (code), 
	CONSTRAINT fk_invitation_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE job (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	person_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	due DATETIME NOT NULL, 
	failures INTEGER NOT NULL, 
	CONSTRAINT uq_job_person_id_kind_key UNIQUE (person_id, kind, "key"), 
	CONSTRAINT fk_job_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "job" VALUES(2,'9391b04073c22a0b','expire_messages','','2027-06-08 02:18:00.000000',0);
INSERT INTO "job" VALUES(4,'b053795a3f6e1e12','expire_messages','','2027-06-08 02:18:00.000000',0);
INSERT INTO "job" VALUES(6,'c81b6ed6dc1a298b','expire_messages','','2027-06-08 02:18:00.000000',0);
INSERT INTO "job" VALUES(8,'6684a30a355ad866','expire_messages','','2027-06-08 02:18:00.000000',0);
INSERT INTO "job" VALUES(10,'f0febd6936f8fa7d','expire_messages','','2027-06-08 02:18:00.000000',0);
INSERT INTO "job" VALUES(14,'b88cc793368a7511','expire_messages','','2027-06-08 02:18:00.000000',0);
INSERT INTO "job" VALUES(18,'a3aa24b784394c44','expire_messages','','2027-06-08 02:18:00.000000',0);
INSERT INTO "job" VALUES(52,'98a69746bb232c20','expire_messages','','2027-06-08 02:18:00.000000',0);
INSERT INTO "job" VALUES(57,'bba120f05f45acc2','expire_messages','','2027-06-08 02:18:00.000000',0);
INSERT INTO "job" VALUES(62,'f0febd6936f8fa7d','reminder.again','247bc4d47251db39','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(65,'f0febd6936f8fa7d','reminder.again','1c46a2ac26ceaaa1','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(68,'f0febd6936f8fa7d','reminder.again','5c36176d167c65f6','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(80,'a3aa24b784394c44','reminder.again','aa63ad6b41b327e6','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(83,'a3aa24b784394c44','reminder.again','18fc9b5f232f4feb','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(86,'a3aa24b784394c44','reminder.again','8aef5f317c3b0d11','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(89,'a3aa24b784394c44','reminder.again','f4b70896e5abdd10','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(92,'a3aa24b784394c44','reminder.again','63f011677874715f','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(95,'a3aa24b784394c44','reminder.again','49d16047bc00f7aa','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(98,'a3aa24b784394c44','reminder.again','7c418edcb79a9926','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(101,'a3aa24b784394c44','reminder.again','c93f88bd797e9567','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(104,'a3aa24b784394c44','reminder.again','8dad05261462678f','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(107,'a3aa24b784394c44','reminder.again','de08df621cd309bd','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(110,'a3aa24b784394c44','reminder.again','e11ba5d6d2c59259','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(113,'a3aa24b784394c44','reminder.again','2563de84f98e351d','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(116,'a3aa24b784394c44','reminder.again','ac9af5346598a1e4','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(119,'a3aa24b784394c44','reminder.again','4c2c50dd252b69ce','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(122,'a3aa24b784394c44','reminder.again','79a2b96a6e5ec69f','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(125,'a3aa24b784394c44','reminder.again','6600dd70c402b314','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(128,'a3aa24b784394c44','reminder.again','162656a0d57614b9','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(131,'a3aa24b784394c44','reminder.again','f901464b0fe3df5f','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(134,'a3aa24b784394c44','reminder.again','e14c0488c9069cda','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(137,'a3aa24b784394c44','reminder.again','9677ba86a3a888f3','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(140,'a3aa24b784394c44','reminder.again','5c52d76db7ee5c25','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(143,'a3aa24b784394c44','reminder.again','b74be759d884a8be','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(146,'a3aa24b784394c44','reminder.again','e84bb163999ad0bd','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(149,'a3aa24b784394c44','reminder.again','106cae29d470a18c','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(152,'a3aa24b784394c44','reminder.again','5a8d3186e6d03384','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(155,'a3aa24b784394c44','reminder.again','098c376b74f4018c','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(158,'a3aa24b784394c44','reminder.again','41276cc8e21ea31c','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(161,'a3aa24b784394c44','reminder.again','cce8a04947a4ddac','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(164,'a3aa24b784394c44','reminder.again','0d4495dd2eaceb9d','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(167,'a3aa24b784394c44','reminder.again','02543fe0b2719938','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(170,'a3aa24b784394c44','reminder.again','d2b353a80fe2970b','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(173,'a3aa24b784394c44','reminder.again','828a398b8171fd85','2027-03-11 06:00:00.000000',0);
INSERT INTO "job" VALUES(175,'98a69746bb232c20','agenda_in_digest','','2027-03-11 16:00:00.000000',0);
INSERT INTO "job" VALUES(177,'bba120f05f45acc2','agenda_in_digest','','2027-03-11 16:00:00.000000',0);
INSERT INTO "job" VALUES(178,'9391b04073c22a0b','release','','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(179,'b053795a3f6e1e12','reminder','52f08209f7dd2d94','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(180,'c81b6ed6dc1a298b','release','','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(181,'6684a30a355ad866','release','','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(182,'98a69746bb232c20','attention.review','2027-03-11 watches.kind_event','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(183,'98a69746bb232c20','watch_event','0a4cf5af89c8a50d','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(184,'bba120f05f45acc2','attention.review','2027-03-11 watches.kind_event','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(185,'bba120f05f45acc2','watch_event','6cd8ba404887939b','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(186,'f0febd6936f8fa7d','release','','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(187,'b88cc793368a7511','release','','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(188,'a3aa24b784394c44','release','','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(189,'f6df74d980d5ee36','reminder','7faa0dcf345c0ce5','2027-03-11 07:00:00.000000',0);
INSERT INTO "job" VALUES(190,'f6df74d980d5ee36','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(191,'d6ba2c02142a60ea','reminder','e1d994c2f7b90a4d','2027-03-11 07:00:00.000000',0);
INSERT INTO "job" VALUES(192,'d6ba2c02142a60ea','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(194,'418789487da3c4ba','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(195,'418789487da3c4ba','reminder','87e4f281528fe3ea','2027-03-11 08:00:00.000000',0);
INSERT INTO "job" VALUES(197,'28665817443ecbbb','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(198,'26a54949f5fcdcb4','reminder','88cfe9192166f9dc','2027-03-11 07:00:00.000000',0);
INSERT INTO "job" VALUES(199,'26a54949f5fcdcb4','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(200,'3cae4ea578c1a55b','reminder','dacd09b91033cf03','2027-03-11 07:00:00.000000',0);
INSERT INTO "job" VALUES(201,'3cae4ea578c1a55b','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(203,'105cc4ac0374abed','release','','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(204,'105cc4ac0374abed','reminder.again','716ea90670a056df','2027-03-18 00:01:00.000000',0);
INSERT INTO "job" VALUES(205,'105cc4ac0374abed','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(207,'662195a05a055ea5','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(211,'06d05321076e5e63','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(212,'af26c89d3f7432cc','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(213,'63ab06716f6d5fa1','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(214,'ef03e3e27d392832','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(215,'ae5121c131714e32','offer_review','','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(216,'ae5121c131714e32','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(217,'28cce63dfc88777c','offer_review','','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(218,'28cce63dfc88777c','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(219,'53e9ba88e3fe5cfd','offer_review','','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(220,'53e9ba88e3fe5cfd','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(221,'d5d95bd65756d797','offer_review','','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(222,'d5d95bd65756d797','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(223,'49770492cab28a4f','offer_review','','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(224,'49770492cab28a4f','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(225,'b227b290d659c9d6','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(226,'092e50fa11bffc5b','offer_review','','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(227,'092e50fa11bffc5b','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(228,'1750937140a65888','offer_review','','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(229,'1750937140a65888','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(230,'2d4437b9761e077b','offer_review','','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(231,'2d4437b9761e077b','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(232,'2c90a24a927a9ed7','offer_review','','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(233,'2c90a24a927a9ed7','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(234,'b3ca1a6a6002f681','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(235,'e6b3c81a11cfacc4','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(236,'4cc7bfa7e3285b3b','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(237,'4cc7bfa7e3285b3b','offer_review','','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(238,'dd4065aee932ca7c','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(239,'dd4065aee932ca7c','offer_review','','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(240,'8e81d60076d894f8','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(241,'8e81d60076d894f8','offer_review','','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(242,'d45c279b41d71871','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(243,'b4934d314c4e88fd','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(244,'b3af5eaaad7bbc70','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(245,'7ef9bf1484588df1','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(246,'43d047618ce3ddbf','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(247,'9b68b49c8a095a01','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(248,'bcbfb94650063853','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(249,'895a2647a06a0237','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(250,'0ae51f834115cb71','release','','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(251,'0ae51f834115cb71','agenda_in_digest','','2027-03-11 16:00:00.000000',0);
INSERT INTO "job" VALUES(252,'0ae51f834115cb71','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(255,'5728676a4ef73dac','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(257,'5728676a4ef73dac','release','','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(258,'5728676a4ef73dac','agenda_in_digest','','2027-03-11 16:00:00.000000',0);
INSERT INTO "job" VALUES(260,'0ae777f9599fd10c','agenda_in_digest','','2027-03-11 16:00:00.000000',0);
INSERT INTO "job" VALUES(261,'0ae777f9599fd10c','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(262,'0ae777f9599fd10c','release','','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(265,'af74788c5b3f754b','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(270,'af74788c5b3f754b','release','','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(271,'af74788c5b3f754b','agenda_in_digest','','2027-03-11 16:00:00.000000',0);
INSERT INTO "job" VALUES(272,'500b53352e98edc4','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(274,'6e8ed38cd40990f1','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(275,'6e8ed38cd40990f1','watch_event','fed882257b67bd97','2027-03-12 00:01:00.000000',0);
INSERT INTO "job" VALUES(277,'fcf7e9e66fa895f6','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(278,'fcf7e9e66fa895f6','watch_event','45f65f1d70aa1f0a','2027-03-12 00:01:00.000000',0);
INSERT INTO "job" VALUES(279,'bba120f05f45acc2','attention.report','watches.kind_event','2027-03-18 00:01:00.000000',0);
INSERT INTO "job" VALUES(280,'e6af1244f6b065f0','release','','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(281,'e6af1244f6b065f0','agenda_in_digest','','2027-03-11 16:00:00.000000',0);
INSERT INTO "job" VALUES(282,'e6af1244f6b065f0','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(283,'e6af1244f6b065f0','routine','382a68e0ac2c6d36','2027-03-11 01:00:00.000000',0);
INSERT INTO "job" VALUES(284,'0fefa44928912fef','release','','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(285,'0fefa44928912fef','agenda_in_digest','','2027-03-11 16:00:00.000000',0);
INSERT INTO "job" VALUES(286,'0fefa44928912fef','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(287,'0fefa44928912fef','routine','9284bd8678a05fa8','2027-03-11 01:00:00.000000',0);
INSERT INTO "job" VALUES(288,'db65b29a4fd3c47a','release','','2027-03-12 00:00:00.000000',0);
INSERT INTO "job" VALUES(289,'db65b29a4fd3c47a','agenda_in_digest','','2027-03-11 16:00:00.000000',0);
INSERT INTO "job" VALUES(290,'db65b29a4fd3c47a','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(292,'77962e02dd9fabcc','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(293,'77962e02dd9fabcc','routine','8f5b187ee7e9f7ec','2027-03-11 01:00:00.000000',0);
INSERT INTO "job" VALUES(294,'65e8f2f5e88ed362','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(295,'65e8f2f5e88ed362','routine','c6b82515c9f972d9','2027-03-11 01:00:00.000000',0);
INSERT INTO "job" VALUES(296,'c25e37f2c3d9e935','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(297,'d596dd3df0a2bc3d','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(298,'c6593d9440c3d025','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(299,'1942f0018c6159f1','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(300,'9cbf760c1382ff0b','offer_review','','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(301,'9cbf760c1382ff0b','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(302,'bfa238ff57febf5d','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(303,'35bc2e749f32295e','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(305,'35bc2e749f32295e','offer_review','','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(306,'35bc2e749f32295e','poll_mail','0fcb29fab8fd0fbf','2027-03-11 00:03:00.000000',0);
INSERT INTO "job" VALUES(307,'57ed2443561b7781','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(309,'57ed2443561b7781','offer_review','','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(310,'57ed2443561b7781','poll_mail','bc0bf8207b31c47e','2027-03-11 00:03:00.000000',0);
INSERT INTO "job" VALUES(311,'9c076994d9ae58e6','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(312,'9c076994d9ae58e6','empty_trash','d7614ccd65697abf','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(313,'9c076994d9ae58e6','extract','','2027-03-11 00:01:20.000000',0);
INSERT INTO "job" VALUES(314,'9c076994d9ae58e6','empty_trash','f9eb4770be3155fb','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(315,'98a496909c3f0353','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(316,'98a496909c3f0353','empty_trash','8b3c3e600a067720','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(317,'98a496909c3f0353','extract','','2027-03-11 00:01:20.000000',0);
INSERT INTO "job" VALUES(318,'98a496909c3f0353','empty_trash','00fc979628d52b2c','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(319,'d722dbb204b603bc','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(320,'63d69617a4059c2f','offer_review','','2027-04-10 00:01:00.000000',0);
INSERT INTO "job" VALUES(321,'63d69617a4059c2f','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(322,'63d69617a4059c2f','extract','','2027-03-11 00:01:20.000000',0);
INSERT INTO "job" VALUES(324,'8f17128bedbc802e','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(325,'8f17128bedbc802e','reminder','391ba59efe2bb40a','2027-03-11 08:00:00.000000',0);
INSERT INTO "job" VALUES(327,'5bac3d4f284ce90f','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(328,'5bac3d4f284ce90f','reminder','0fb402bf03e4f5e7','2027-03-11 08:00:00.000000',0);
INSERT INTO "job" VALUES(330,'9fb74b257a0dc6be','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(331,'9fb74b257a0dc6be','reminder','f4b1f7c2344a9647','2027-03-11 08:00:00.000000',0);
INSERT INTO "job" VALUES(333,'e01f5724ac38d882','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(335,'cc5204a9f216b503','expire_messages','','2027-06-09 00:01:00.000000',0);
INSERT INTO "job" VALUES(337,'d5a9057ab12dea9e','expire_messages','','2027-06-09 00:01:00.000000',0);
CREATE TABLE learnedintent (
	id INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	intent VARCHAR NOT NULL, 
	undone VARCHAR NOT NULL, 
	features JSON NOT NULL, 
	origin_id INTEGER, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_learnedintent PRIMARY KEY (id), 
	CONSTRAINT fk_learnedintent_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_learnedintent_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL
);
CREATE TABLE lease (
	name VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	until FLOAT NOT NULL, 
	CONSTRAINT pk_lease PRIMARY KEY (name)
);
CREATE TABLE listitem (
	id INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	list_name VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	done BOOLEAN NOT NULL, 
	done_at DATETIME, 
	marked BOOLEAN NOT NULL, 
	author VARCHAR DEFAULT '' NOT NULL, 
	origin_id INTEGER, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_listitem PRIMARY KEY (id), 
	CONSTRAINT fk_listitem_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_listitem_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "listitem" VALUES(1,'63ab06716f6d5fa1','shopping','milk',0,NULL,0,'',150,'2027-03-11 00:01:00.000000');
INSERT INTO "listitem" VALUES(2,'63ab06716f6d5fa1','shopping','eggs',0,NULL,0,'',150,'2027-03-11 00:01:00.000000');
INSERT INTO "listitem" VALUES(3,'63ab06716f6d5fa1','shopping','bread',0,NULL,0,'',150,'2027-03-11 00:01:00.000000');
INSERT INTO "listitem" VALUES(4,'ef03e3e27d392832','shopping','milk',1,'2027-03-11 00:01:00.000000',0,'',152,'2027-03-11 00:01:00.000000');
INSERT INTO "listitem" VALUES(5,'ef03e3e27d392832','shopping','eggs',0,NULL,0,'',152,'2027-03-11 00:01:00.000000');
INSERT INTO "listitem" VALUES(6,'ef03e3e27d392832','shopping','bread',0,NULL,0,'',152,'2027-03-11 00:01:00.000000');
INSERT INTO "listitem" VALUES(7,'65e8f2f5e88ed362','shopping','milk',0,NULL,0,'',344,'2027-03-11 00:01:00.000000');
INSERT INTO "listitem" VALUES(8,'65e8f2f5e88ed362','shopping','eggs',0,NULL,0,'',344,'2027-03-11 00:01:00.000000');
INSERT INTO "listitem" VALUES(9,'65e8f2f5e88ed362','shopping','bread',0,NULL,0,'',344,'2027-03-11 00:01:00.000000');
CREATE TABLE mail_handover (
	person_id VARCHAR NOT NULL, 
	message_id VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	accepted BOOLEAN NOT NULL, 
	CONSTRAINT pk_mail_handover PRIMARY KEY (person_id, message_id), 
	CONSTRAINT fk_mail_handover_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE memory (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	content VARCHAR NOT NULL, 
	fingerprint VARCHAR NOT NULL, 
	type VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	project VARCHAR NOT NULL, 
	importance FLOAT NOT NULL, 
	created_at DATETIME NOT NULL, 
	position INTEGER NOT NULL, 
	accessed_at DATETIME, 
	access_count INTEGER NOT NULL, 
	origin_id INTEGER, 
	subject VARCHAR NOT NULL, 
	attribute VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	condition VARCHAR NOT NULL, 
	slot VARCHAR NOT NULL, 
	standing BOOLEAN NOT NULL, 
	was VARCHAR NOT NULL, 
	superseded_by VARCHAR NOT NULL, 
	ended_at DATETIME, 
	doubt VARCHAR NOT NULL, 
	rival_id VARCHAR NOT NULL, 
	unannounced BOOLEAN NOT NULL, 
	reviewed_at DATETIME, 
	author VARCHAR NOT NULL, 
	link VARCHAR NOT NULL, 
	outside BOOLEAN NOT NULL, 
	CONSTRAINT pk_memory PRIMARY KEY (id), 
	CONSTRAINT fk_memory_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_memory_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "memory" VALUES('a6f13e5044e0ecba','ae5121c131714e32','the spare key is with Priya','7da2310934f47680e79737c524457be4','fact','active','',0.5,'2027-03-11 00:01:00.000000',1,NULL,0,156,'the spare key','place','with Priya','','8e82a1752dea7f33c1032f272c9494be',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('876700bfc29348ba','28cce63dfc88777c','I have a dentist appointment on Friday at 3pm','26074a248b5492ef9f9b6295620fab77','fact','active','',0.5,'2027-03-11 00:01:00.000000',1,NULL,0,158,'','','','','',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('262ddb2bb2a92931','53e9ba88e3fe5cfd','护照放进蓝色抽屉了','723ce437d9dc2b81242e1429813c5c9f','fact','active','',0.9,'2027-03-11 00:01:00.000000',1,NULL,0,160,'','','','','',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('8aa6e1deedbc0028','d5d95bd65756d797','the spare key is with Priya','7da2310934f47680e79737c524457be4','fact','superseded','',0.5,'2027-03-11 00:01:00.000000',1,NULL,0,162,'the spare key','place','with Priya','','8e82a1752dea7f33c1032f272c9494be',0,'','3797529025206ee1','2027-03-11 00:01:00.000000','','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('3797529025206ee1','d5d95bd65756d797','the spare key is with Sam now','31735d88d69d97844bc0233094f82d41','fact','active','',0.5,'2027-03-11 00:01:00.000000',2,NULL,0,164,'the spare key','place','with Sam','','8e82a1752dea7f33c1032f272c9494be',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('be49eaf4d85b90d9','49770492cab28a4f','my dentist is Dr Lee','1f8136069380b5c3f861a0e7bd4b80e7','fact','active','',0.5,'2027-03-11 00:01:00.000000',1,NULL,0,166,'my dentist','who','Dr Lee','','49da74c9f67acab4c9a15b405f184a61',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('bd148d53b4d53167','49770492cab28a4f','my dentist is Dr Novak','5ca8e116c7f23653db8b41ca255164bc','fact','active','',0.5,'2027-03-11 00:01:00.000000',2,NULL,0,168,'my dentist','who','Dr Novak','','49da74c9f67acab4c9a15b405f184a61',0,'','',NULL,'','be49eaf4d85b90d9',0,NULL,'','',0);
INSERT INTO "memory" VALUES('ebe73779eec9a9e7','092e50fa11bffc5b','box b is full','28d0addc5fa0388447caa62a27a296c9','fact','active','',0.5,'2027-03-11 00:01:00.000000',1,NULL,0,172,'box b','trait','full','','c0a68705d9b3326da5b7439f5da2ff31',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('52f65a01483f1bf7','092e50fa11bffc5b','box c is full','868eff773d66ba1c6c636a1a52e9fd2b','fact','active','',0.5,'2027-03-11 00:01:00.000000',2,NULL,0,174,'box c','trait','full','','b92c6fbd4e410689a3fa79793f1db9ed',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('a21ed9053724cac2','092e50fa11bffc5b','box d is full','698391b549ec3ba51aee2992d4e4e0c3','fact','active','',0.5,'2027-03-11 00:01:00.000000',3,NULL,0,176,'box d','trait','full','','f535c8f019cb7a76e1b2644183a80734',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('5fc9e6864d4806cc','092e50fa11bffc5b','box e is full','80ad232914626b8f55407eff4351e7d1','fact','active','',0.5,'2027-03-11 00:01:00.000000',4,NULL,0,178,'box e','trait','full','','c9ee781777b3af106e1f88ee715d0af6',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('abd06e26724f447a','092e50fa11bffc5b','box f is full','9f704b1abe700888d2dc7236911edf0a','fact','active','',0.5,'2027-03-11 00:01:00.000000',5,NULL,0,180,'box f','trait','full','','cc14a7ed3433cabab6efd1c403df0b8f',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('d58812df2955fb4e','092e50fa11bffc5b','box g is full','05479158f7ba40cdc6a9f75d65bf9f78','fact','active','',0.5,'2027-03-11 00:01:00.000000',6,NULL,0,182,'box g','trait','full','','0074449692f144549d3c9f4c79b1f87b',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('fe3e611a6dabb629','092e50fa11bffc5b','box h is full','dc8cad5a90d9e34a7d56048315ccfc83','fact','active','',0.5,'2027-03-11 00:01:00.000000',7,NULL,0,184,'box h','trait','full','','db500893d8d852ed472220747f2cb775',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('de8873b266532900','092e50fa11bffc5b','box j is full','6a372c30e668ed3cc7315486e55ba567','fact','active','',0.5,'2027-03-11 00:01:00.000000',8,NULL,0,186,'box j','trait','full','','cb62294722763a8eb5df0074214172fb',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('7b8ecc41ff90edb2','092e50fa11bffc5b','box k is full','b44495cf13f8078e174ff8ae9c593b40','fact','active','',0.5,'2027-03-11 00:01:00.000000',9,NULL,0,188,'box k','trait','full','','30cff91bfcbbe421c944ce028fdc18ea',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('66afa6138c1d58c4','092e50fa11bffc5b','box l is full','fba87b52419b1b2abfd663ccfffb0e88','fact','active','',0.5,'2027-03-11 00:01:00.000000',10,NULL,0,190,'box l','trait','full','','6b78c212e8f4664343e9b56a41c3a071',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('8972cfebd41fc0ff','092e50fa11bffc5b','box m is full','e411432322b754211926f7dd6287d727','fact','active','',0.5,'2027-03-11 00:01:00.000000',11,NULL,0,192,'box m','trait','full','','20b950e771f8553675ddc818dc62adb9',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('d3648c40e6898594','092e50fa11bffc5b','box n is full','40469cf4558f494a06a8bad4ebe44f59','fact','active','',0.5,'2027-03-11 00:01:00.000000',12,NULL,0,194,'box n','trait','full','','2fde748ffd7dcf46c444f7a5eb06dfa2',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('c5b9268d91b25d58','1750937140a65888','the spare key is with Priya','7da2310934f47680e79737c524457be4','fact','active','',0.5,'2027-03-11 00:01:00.000000',1,NULL,0,198,'the spare key','place','with Priya','','8e82a1752dea7f33c1032f272c9494be',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('0478be9672e639fc','2d4437b9761e077b','the spare key is with Priya','7da2310934f47680e79737c524457be4','fact','active','',0.5,'2027-03-11 00:01:00.000000',1,NULL,0,204,'the spare key','place','with Priya','','8e82a1752dea7f33c1032f272c9494be',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('a6bf325b7eb2e551','2c90a24a927a9ed7','the spare key is with Priya','7da2310934f47680e79737c524457be4','fact','active','',0.5,'2027-03-11 00:01:00.000000',1,NULL,0,212,'the spare key','place','with Priya','','8e82a1752dea7f33c1032f272c9494be',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('9a38448f1c793ffd','4cc7bfa7e3285b3b','the spare key is with Priya','7da2310934f47680e79737c524457be4','fact','active','Garden',0.5,'2027-03-11 00:01:00.000000',1,NULL,0,226,'the spare key','place','with Priya','','8e82a1752dea7f33c1032f272c9494be',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('5e214ecb82ecb237','dd4065aee932ca7c','the spare key is with Priya','7da2310934f47680e79737c524457be4','fact','active','Work',0.5,'2027-03-11 00:01:00.000000',1,NULL,0,232,'the spare key','place','with Priya','','8e82a1752dea7f33c1032f272c9494be',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('f87d9220dfcc6871','8e81d60076d894f8','the spare key is with Priya','7da2310934f47680e79737c524457be4','fact','active','Garden',0.5,'2027-03-11 00:01:00.000000',1,NULL,0,238,'the spare key','place','with Priya','','8e82a1752dea7f33c1032f272c9494be',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('7e47c69f9b8eb557','9cbf760c1382ff0b','the spare key is with Priya','7da2310934f47680e79737c524457be4','fact','active','',0.5,'2027-03-11 00:01:00.000000',1,NULL,0,360,'the spare key','place','with Priya','','8e82a1752dea7f33c1032f272c9494be',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('4f0f22d5a2fd4b57','35bc2e749f32295e','Dana''s email is dana@client.example','b3a839551c73c6885cd7550fba9aa396','fact','active','',0.7,'2027-03-11 00:01:00.000000',1,NULL,0,370,'Dana','email','dana@client.example','','0447c1b5d819ed8077d2cf833951765a',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('686be7a4dea34ffa','57ed2443561b7781','Dana''s email is dana@client.example','b3a839551c73c6885cd7550fba9aa396','fact','active','',0.7,'2027-03-11 00:01:00.000000',1,NULL,0,376,'Dana','email','dana@client.example','','0447c1b5d819ed8077d2cf833951765a',0,'','',NULL,'','',0,NULL,'','',0);
INSERT INTO "memory" VALUES('fa3c43e177129f1b','63d69617a4059c2f','the spare key is with Priya','7da2310934f47680e79737c524457be4','fact','active','',0.5,'2027-03-11 00:01:00.000000',1,NULL,0,396,'the spare key','place','with Priya','','8e82a1752dea7f33c1032f272c9494be',0,'','',NULL,'','',0,NULL,'','',0);
CREATE TABLE mention (
	message_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	ref VARCHAR NOT NULL, 
	number INTEGER, 
	CONSTRAINT pk_mention PRIMARY KEY (message_id, position), 
	CONSTRAINT fk_mention_message_id FOREIGN KEY(message_id) REFERENCES message (id) ON DELETE CASCADE
);
INSERT INTO "mention" VALUES(2,0,'reminder:ed004a06e06af0e8',NULL);
INSERT INTO "mention" VALUES(4,0,'reminder:52f08209f7dd2d94',NULL);
INSERT INTO "mention" VALUES(6,0,'reminder:fc849cb9a730686e',NULL);
INSERT INTO "mention" VALUES(8,0,'reminder:687007043fb841bf',NULL);
INSERT INTO "mention" VALUES(10,0,'reminder:247bc4d47251db39',NULL);
INSERT INTO "mention" VALUES(12,0,'reminder:1c46a2ac26ceaaa1',NULL);
INSERT INTO "mention" VALUES(14,0,'reminder:5c36176d167c65f6',NULL);
INSERT INTO "mention" VALUES(16,0,'reminder:7d90fa67eee36aa6',NULL);
INSERT INTO "mention" VALUES(18,0,'reminder:3fd35b2c52862dbb',NULL);
INSERT INTO "mention" VALUES(20,0,'reminder:209c8633bb51d177',NULL);
INSERT INTO "mention" VALUES(22,0,'reminder:aa63ad6b41b327e6',NULL);
INSERT INTO "mention" VALUES(24,0,'reminder:18fc9b5f232f4feb',NULL);
INSERT INTO "mention" VALUES(26,0,'reminder:8aef5f317c3b0d11',NULL);
INSERT INTO "mention" VALUES(28,0,'reminder:f4b70896e5abdd10',NULL);
INSERT INTO "mention" VALUES(30,0,'reminder:63f011677874715f',NULL);
INSERT INTO "mention" VALUES(32,0,'reminder:49d16047bc00f7aa',NULL);
INSERT INTO "mention" VALUES(34,0,'reminder:7c418edcb79a9926',NULL);
INSERT INTO "mention" VALUES(36,0,'reminder:c93f88bd797e9567',NULL);
INSERT INTO "mention" VALUES(38,0,'reminder:8dad05261462678f',NULL);
INSERT INTO "mention" VALUES(40,0,'reminder:de08df621cd309bd',NULL);
INSERT INTO "mention" VALUES(42,0,'reminder:e11ba5d6d2c59259',NULL);
INSERT INTO "mention" VALUES(44,0,'reminder:2563de84f98e351d',NULL);
INSERT INTO "mention" VALUES(46,0,'reminder:ac9af5346598a1e4',NULL);
INSERT INTO "mention" VALUES(48,0,'reminder:4c2c50dd252b69ce',NULL);
INSERT INTO "mention" VALUES(50,0,'reminder:79a2b96a6e5ec69f',NULL);
INSERT INTO "mention" VALUES(52,0,'reminder:6600dd70c402b314',NULL);
INSERT INTO "mention" VALUES(54,0,'reminder:162656a0d57614b9',NULL);
INSERT INTO "mention" VALUES(56,0,'reminder:f901464b0fe3df5f',NULL);
INSERT INTO "mention" VALUES(58,0,'reminder:e14c0488c9069cda',NULL);
INSERT INTO "mention" VALUES(60,0,'reminder:9677ba86a3a888f3',NULL);
INSERT INTO "mention" VALUES(62,0,'reminder:5c52d76db7ee5c25',NULL);
INSERT INTO "mention" VALUES(64,0,'reminder:b74be759d884a8be',NULL);
INSERT INTO "mention" VALUES(66,0,'reminder:e84bb163999ad0bd',NULL);
INSERT INTO "mention" VALUES(68,0,'reminder:106cae29d470a18c',NULL);
INSERT INTO "mention" VALUES(70,0,'reminder:5a8d3186e6d03384',NULL);
INSERT INTO "mention" VALUES(72,0,'reminder:098c376b74f4018c',NULL);
INSERT INTO "mention" VALUES(74,0,'reminder:41276cc8e21ea31c',NULL);
INSERT INTO "mention" VALUES(76,0,'reminder:cce8a04947a4ddac',NULL);
INSERT INTO "mention" VALUES(78,0,'reminder:0d4495dd2eaceb9d',NULL);
INSERT INTO "mention" VALUES(80,0,'reminder:02543fe0b2719938',NULL);
INSERT INTO "mention" VALUES(82,0,'reminder:d2b353a80fe2970b',NULL);
INSERT INTO "mention" VALUES(84,0,'reminder:828a398b8171fd85',NULL);
INSERT INTO "mention" VALUES(86,0,'event:41f1037283cc7a94-1804723800',NULL);
INSERT INTO "mention" VALUES(88,0,'watch:0a4cf5af89c8a50d',NULL);
INSERT INTO "mention" VALUES(90,0,'event:27d1b9d8f26bf7d1-1804723800',NULL);
INSERT INTO "mention" VALUES(92,0,'watch:6cd8ba404887939b',NULL);
INSERT INTO "mention" VALUES(93,0,'reminder:ed004a06e06af0e8',NULL);
INSERT INTO "mention" VALUES(94,0,'reminder:52f08209f7dd2d94',NULL);
INSERT INTO "mention" VALUES(95,0,'reminder:fc849cb9a730686e',NULL);
INSERT INTO "mention" VALUES(96,0,'reminder:687007043fb841bf',NULL);
INSERT INTO "mention" VALUES(97,0,'watch:0a4cf5af89c8a50d:4eb3dead32bf980f',NULL);
INSERT INTO "mention" VALUES(98,0,'watch:6cd8ba404887939b:908a233295fc2d13',NULL);
INSERT INTO "mention" VALUES(99,0,'reminder:247bc4d47251db39',1);
INSERT INTO "mention" VALUES(99,1,'reminder:1c46a2ac26ceaaa1',2);
INSERT INTO "mention" VALUES(99,2,'reminder:5c36176d167c65f6',3);
INSERT INTO "mention" VALUES(100,0,'reminder:7d90fa67eee36aa6',1);
INSERT INTO "mention" VALUES(100,1,'reminder:3fd35b2c52862dbb',2);
INSERT INTO "mention" VALUES(100,2,'reminder:209c8633bb51d177',3);
INSERT INTO "mention" VALUES(101,0,'reminder:aa63ad6b41b327e6',1);
INSERT INTO "mention" VALUES(101,1,'reminder:18fc9b5f232f4feb',2);
INSERT INTO "mention" VALUES(101,2,'reminder:8aef5f317c3b0d11',3);
INSERT INTO "mention" VALUES(101,3,'reminder:f4b70896e5abdd10',4);
INSERT INTO "mention" VALUES(101,4,'reminder:63f011677874715f',5);
INSERT INTO "mention" VALUES(101,5,'reminder:49d16047bc00f7aa',6);
INSERT INTO "mention" VALUES(101,6,'reminder:7c418edcb79a9926',7);
INSERT INTO "mention" VALUES(101,7,'reminder:c93f88bd797e9567',8);
INSERT INTO "mention" VALUES(101,8,'reminder:8dad05261462678f',9);
INSERT INTO "mention" VALUES(101,9,'reminder:de08df621cd309bd',10);
INSERT INTO "mention" VALUES(101,10,'reminder:e11ba5d6d2c59259',11);
INSERT INTO "mention" VALUES(101,11,'reminder:2563de84f98e351d',12);
INSERT INTO "mention" VALUES(102,0,'event:41f1037283cc7a94-1804723800',1);
INSERT INTO "mention" VALUES(103,0,'event:27d1b9d8f26bf7d1-1804723800',1);
INSERT INTO "mention" VALUES(105,0,'reminder:7faa0dcf345c0ce5',NULL);
INSERT INTO "mention" VALUES(107,0,'reminder:e1d994c2f7b90a4d',NULL);
INSERT INTO "mention" VALUES(109,0,'reminder:e1d994c2f7b90a4d',NULL);
INSERT INTO "mention" VALUES(111,0,'reminder:87e4f281528fe3ea',NULL);
INSERT INTO "mention" VALUES(113,0,'reminder:87e4f281528fe3ea',NULL);
INSERT INTO "mention" VALUES(115,0,'reminder:421424c71ee70ec6',NULL);
INSERT INTO "mention" VALUES(117,0,'reminder:421424c71ee70ec6',NULL);
INSERT INTO "mention" VALUES(119,0,'reminder:88cfe9192166f9dc',NULL);
INSERT INTO "mention" VALUES(121,0,'reminder:88cfe9192166f9dc',1);
INSERT INTO "mention" VALUES(123,0,'reminder:dacd09b91033cf03',NULL);
INSERT INTO "mention" VALUES(125,0,'reminder:a97f9e6606c5d20c',NULL);
INSERT INTO "mention" VALUES(127,0,'reminder:a97f9e6606c5d20c',NULL);
INSERT INTO "mention" VALUES(129,0,'reminder:716ea90670a056df',NULL);
INSERT INTO "mention" VALUES(133,0,'reminder:2e463ae72b80d3de',NULL);
INSERT INTO "mention" VALUES(135,0,'reminder:6366f0a08b97454c',NULL);
INSERT INTO "mention" VALUES(137,0,'reminder:5a02769f4fe38010',NULL);
INSERT INTO "mention" VALUES(139,0,'reminder:22ae9e40b119298c',NULL);
INSERT INTO "mention" VALUES(141,0,'reminder:2e463ae72b80d3de',NULL);
INSERT INTO "mention" VALUES(141,1,'reminder:6366f0a08b97454c',NULL);
INSERT INTO "mention" VALUES(141,2,'reminder:5a02769f4fe38010',NULL);
INSERT INTO "mention" VALUES(141,3,'reminder:22ae9e40b119298c',NULL);
INSERT INTO "mention" VALUES(143,0,'reminder:fc849cb9a730686e',NULL);
INSERT INTO "mention" VALUES(145,0,'reminder:7d90fa67eee36aa6',1);
INSERT INTO "mention" VALUES(145,1,'reminder:3fd35b2c52862dbb',2);
INSERT INTO "mention" VALUES(145,2,'reminder:209c8633bb51d177',3);
INSERT INTO "mention" VALUES(151,0,'item:1',NULL);
INSERT INTO "mention" VALUES(151,1,'item:2',NULL);
INSERT INTO "mention" VALUES(151,2,'item:3',NULL);
INSERT INTO "mention" VALUES(153,0,'item:4',NULL);
INSERT INTO "mention" VALUES(153,1,'item:5',NULL);
INSERT INTO "mention" VALUES(153,2,'item:6',NULL);
INSERT INTO "mention" VALUES(155,0,'item:4',NULL);
INSERT INTO "mention" VALUES(157,0,'memory:a6f13e5044e0ecba',NULL);
INSERT INTO "mention" VALUES(159,0,'memory:876700bfc29348ba',NULL);
INSERT INTO "mention" VALUES(161,0,'memory:262ddb2bb2a92931',NULL);
INSERT INTO "mention" VALUES(163,0,'memory:8aa6e1deedbc0028',NULL);
INSERT INTO "mention" VALUES(165,0,'memory:3797529025206ee1',NULL);
INSERT INTO "mention" VALUES(167,0,'memory:be49eaf4d85b90d9',NULL);
INSERT INTO "mention" VALUES(169,0,'memory:bd148d53b4d53167',NULL);
INSERT INTO "mention" VALUES(169,1,'memory:be49eaf4d85b90d9',NULL);
INSERT INTO "mention" VALUES(170,-1,'discussion:aside',NULL);
INSERT INTO "mention" VALUES(171,0,'discussion:aside',NULL);
INSERT INTO "mention" VALUES(173,0,'memory:ebe73779eec9a9e7',NULL);
INSERT INTO "mention" VALUES(175,0,'memory:52f65a01483f1bf7',NULL);
INSERT INTO "mention" VALUES(177,0,'memory:a21ed9053724cac2',NULL);
INSERT INTO "mention" VALUES(179,0,'memory:5fc9e6864d4806cc',NULL);
INSERT INTO "mention" VALUES(181,0,'memory:abd06e26724f447a',NULL);
INSERT INTO "mention" VALUES(183,0,'memory:d58812df2955fb4e',NULL);
INSERT INTO "mention" VALUES(185,0,'memory:fe3e611a6dabb629',NULL);
INSERT INTO "mention" VALUES(187,0,'memory:de8873b266532900',NULL);
INSERT INTO "mention" VALUES(189,0,'memory:7b8ecc41ff90edb2',NULL);
INSERT INTO "mention" VALUES(191,0,'memory:66afa6138c1d58c4',NULL);
INSERT INTO "mention" VALUES(193,0,'memory:8972cfebd41fc0ff',NULL);
INSERT INTO "mention" VALUES(195,0,'memory:d3648c40e6898594',NULL);
INSERT INTO "mention" VALUES(197,0,'memory:d3648c40e6898594',1);
INSERT INTO "mention" VALUES(197,1,'memory:8972cfebd41fc0ff',2);
INSERT INTO "mention" VALUES(197,2,'memory:66afa6138c1d58c4',3);
INSERT INTO "mention" VALUES(197,3,'memory:7b8ecc41ff90edb2',4);
INSERT INTO "mention" VALUES(197,4,'memory:de8873b266532900',5);
INSERT INTO "mention" VALUES(197,5,'memory:fe3e611a6dabb629',6);
INSERT INTO "mention" VALUES(197,6,'memory:d58812df2955fb4e',7);
INSERT INTO "mention" VALUES(197,7,'memory:abd06e26724f447a',8);
INSERT INTO "mention" VALUES(197,8,'memory:5fc9e6864d4806cc',9);
INSERT INTO "mention" VALUES(197,9,'memory:a21ed9053724cac2',10);
INSERT INTO "mention" VALUES(199,0,'memory:c5b9268d91b25d58',NULL);
INSERT INTO "mention" VALUES(201,0,'memory:c5b9268d91b25d58',1);
INSERT INTO "mention" VALUES(203,0,'memory:c5b9268d91b25d58',NULL);
INSERT INTO "mention" VALUES(203,1,'discussion:aside',NULL);
INSERT INTO "mention" VALUES(205,0,'memory:0478be9672e639fc',NULL);
INSERT INTO "mention" VALUES(207,0,'memory:0478be9672e639fc',1);
INSERT INTO "mention" VALUES(209,0,'memory:0478be9672e639fc',NULL);
INSERT INTO "mention" VALUES(209,1,'discussion:aside',NULL);
INSERT INTO "mention" VALUES(211,0,'memory:0478be9672e639fc',NULL);
INSERT INTO "mention" VALUES(213,0,'memory:a6bf325b7eb2e551',NULL);
INSERT INTO "mention" VALUES(215,0,'memory:a6bf325b7eb2e551',NULL);
INSERT INTO "mention" VALUES(215,1,'discussion:aside',NULL);
INSERT INTO "mention" VALUES(227,0,'memory:9a38448f1c793ffd',NULL);
INSERT INTO "mention" VALUES(233,0,'memory:5e214ecb82ecb237',NULL);
INSERT INTO "mention" VALUES(239,0,'memory:f87d9220dfcc6871',NULL);
INSERT INTO "mention" VALUES(245,0,'source:d987040694847231',NULL);
INSERT INTO "mention" VALUES(247,0,'source:87b73e591ed98160',NULL);
INSERT INTO "mention" VALUES(249,0,'source:87b73e591ed98160',1);
INSERT INTO "mention" VALUES(251,0,'source:ed11431b0af699b7',NULL);
INSERT INTO "mention" VALUES(255,0,'source:07e83b53bff30a4d',NULL);
INSERT INTO "mention" VALUES(257,0,'source:07e83b53bff30a4d',1);
INSERT INTO "mention" VALUES(259,0,'source:07e83b53bff30a4d',NULL);
INSERT INTO "mention" VALUES(261,0,'source:fb08fe2b034eaab2',NULL);
INSERT INTO "mention" VALUES(263,0,'source:fb08fe2b034eaab2',1);
INSERT INTO "mention" VALUES(265,0,'source:fb08fe2b034eaab2',NULL);
INSERT INTO "mention" VALUES(267,0,'source:fb08fe2b034eaab2',NULL);
INSERT INTO "mention" VALUES(269,0,'source:de005a62736c8c5e',NULL);
INSERT INTO "mention" VALUES(271,0,'source:de005a62736c8c5e',1);
INSERT INTO "mention" VALUES(271,1,'draft:15fee83b1a6693e7',2);
INSERT INTO "mention" VALUES(273,0,'source:a1876aa6b5451d73',NULL);
INSERT INTO "mention" VALUES(275,0,'source:a1876aa6b5451d73',1);
INSERT INTO "mention" VALUES(275,1,'draft:ba30dab347442c3e',2);
INSERT INTO "mention" VALUES(277,0,'source:a1876aa6b5451d73',1);
INSERT INTO "mention" VALUES(277,1,'draft:ba30dab347442c3e',2);
INSERT INTO "mention" VALUES(279,0,'source:57606b943ce2c259',NULL);
INSERT INTO "mention" VALUES(281,0,'source:57606b943ce2c259',1);
INSERT INTO "mention" VALUES(281,1,'draft:fa4c54753af23b80',2);
INSERT INTO "mention" VALUES(283,0,'source:57606b943ce2c259',1);
INSERT INTO "mention" VALUES(283,1,'draft:fa4c54753af23b80',2);
INSERT INTO "mention" VALUES(287,0,'event:3a7e4ac7f6f8adfa-1804824000',NULL);
INSERT INTO "mention" VALUES(289,0,'event:84a8dcd0cef1f6e2-1804824000',NULL);
INSERT INTO "mention" VALUES(291,0,'event:84a8dcd0cef1f6e2-1804831200',NULL);
INSERT INTO "mention" VALUES(293,0,'event:ca6ac879bc5b9921-1804824000',NULL);
INSERT INTO "mention" VALUES(297,0,'event:f7212c2bee7aa6f5-1804824000',NULL);
INSERT INTO "mention" VALUES(299,0,'event:966ec9768838dd33-1804910400',NULL);
INSERT INTO "mention" VALUES(305,0,'watch:fed882257b67bd97',NULL);
INSERT INTO "mention" VALUES(307,0,'watch:45f65f1d70aa1f0a',NULL);
INSERT INTO "mention" VALUES(309,0,'watch:45f65f1d70aa1f0a',1);
INSERT INTO "mention" VALUES(315,0,'event:d0fb57e171517d9b-1804824000',NULL);
INSERT INTO "mention" VALUES(319,0,'routine:382a68e0ac2c6d36',NULL);
INSERT INTO "mention" VALUES(321,0,'event:1f91c43a21998365-1804824000',NULL);
INSERT INTO "mention" VALUES(325,0,'routine:9284bd8678a05fa8',NULL);
INSERT INTO "mention" VALUES(327,0,'routine:9284bd8678a05fa8',1);
INSERT INTO "mention" VALUES(329,0,'event:cd4bdaad43282cd5-1804824000',NULL);
INSERT INTO "mention" VALUES(333,0,'routine:99fb29e5ee525049',NULL);
INSERT INTO "mention" VALUES(335,0,'routine:99fb29e5ee525049',1);
INSERT INTO "mention" VALUES(337,0,'routine:99fb29e5ee525049',NULL);
INSERT INTO "mention" VALUES(339,0,'source:d9b986c2d53b1000',NULL);
INSERT INTO "mention" VALUES(341,0,'source:d9b986c2d53b1000',1);
INSERT INTO "mention" VALUES(343,0,'routine:8f5b187ee7e9f7ec',NULL);
INSERT INTO "mention" VALUES(345,0,'item:7',NULL);
INSERT INTO "mention" VALUES(345,1,'item:8',NULL);
INSERT INTO "mention" VALUES(345,2,'item:9',NULL);
INSERT INTO "mention" VALUES(347,0,'item:7',1);
INSERT INTO "mention" VALUES(347,1,'item:8',2);
INSERT INTO "mention" VALUES(347,2,'item:9',3);
INSERT INTO "mention" VALUES(349,0,'routine:c6b82515c9f972d9',NULL);
INSERT INTO "mention" VALUES(361,0,'memory:7e47c69f9b8eb557',NULL);
INSERT INTO "mention" VALUES(371,0,'memory:4f0f22d5a2fd4b57',NULL);
INSERT INTO "mention" VALUES(377,0,'memory:686be7a4dea34ffa',NULL);
INSERT INTO "mention" VALUES(397,0,'memory:fa3c43e177129f1b',NULL);
INSERT INTO "mention" VALUES(399,0,'memory:fa3c43e177129f1b',NULL);
INSERT INTO "mention" VALUES(399,1,'discussion:aside',NULL);
INSERT INTO "mention" VALUES(401,0,'task:2bf632d9e1321c3a',NULL);
INSERT INTO "mention" VALUES(402,0,'task:2bf632d9e1321c3a',NULL);
INSERT INTO "mention" VALUES(403,0,'reminder:391ba59efe2bb40a',NULL);
INSERT INTO "mention" VALUES(404,0,'task:2bf632d9e1321c3a',NULL);
INSERT INTO "mention" VALUES(405,0,'task:2bf632d9e1321c3a',NULL);
INSERT INTO "mention" VALUES(405,1,'reminder:391ba59efe2bb40a',NULL);
INSERT INTO "mention" VALUES(406,0,'task:2bf632d9e1321c3a',NULL);
INSERT INTO "mention" VALUES(408,0,'task:13b3c81fb7415524',NULL);
INSERT INTO "mention" VALUES(409,0,'task:13b3c81fb7415524',NULL);
INSERT INTO "mention" VALUES(410,0,'reminder:0fb402bf03e4f5e7',NULL);
INSERT INTO "mention" VALUES(411,0,'task:13b3c81fb7415524',NULL);
INSERT INTO "mention" VALUES(412,0,'task:13b3c81fb7415524',NULL);
INSERT INTO "mention" VALUES(412,1,'reminder:0fb402bf03e4f5e7',NULL);
INSERT INTO "mention" VALUES(413,0,'task:13b3c81fb7415524',NULL);
INSERT INTO "mention" VALUES(415,0,'task:13b3c81fb7415524',NULL);
INSERT INTO "mention" VALUES(416,0,'task:13b3c81fb7415524',NULL);
INSERT INTO "mention" VALUES(418,0,'task:2aeb34b9c028aae1',NULL);
INSERT INTO "mention" VALUES(419,0,'task:2aeb34b9c028aae1',NULL);
INSERT INTO "mention" VALUES(420,0,'reminder:f4b1f7c2344a9647',NULL);
INSERT INTO "mention" VALUES(421,0,'task:2aeb34b9c028aae1',NULL);
INSERT INTO "mention" VALUES(422,0,'task:2aeb34b9c028aae1',NULL);
INSERT INTO "mention" VALUES(422,1,'reminder:f4b1f7c2344a9647',NULL);
INSERT INTO "mention" VALUES(423,0,'task:2aeb34b9c028aae1',NULL);
INSERT INTO "mention" VALUES(425,0,'task:2aeb34b9c028aae1',NULL);
INSERT INTO "mention" VALUES(426,0,'task:2aeb34b9c028aae1',NULL);
INSERT INTO "mention" VALUES(430,0,'task:7bac8c8dee2af707',NULL);
INSERT INTO "mention" VALUES(431,0,'task:7bac8c8dee2af707',NULL);
INSERT INTO "mention" VALUES(432,0,'task:7bac8c8dee2af707',NULL);
INSERT INTO "mention" VALUES(434,0,'task:92d853c8eb1a7614',NULL);
INSERT INTO "mention" VALUES(435,0,'task:92d853c8eb1a7614',NULL);
INSERT INTO "mention" VALUES(436,0,'task:92d853c8eb1a7614',NULL);
INSERT INTO "mention" VALUES(438,0,'task:92d853c8eb1a7614',1);
INSERT INTO "mention" VALUES(440,0,'task:e0bb1eff2cb244e7',NULL);
INSERT INTO "mention" VALUES(441,0,'task:e0bb1eff2cb244e7',NULL);
INSERT INTO "mention" VALUES(442,0,'task:e0bb1eff2cb244e7',NULL);
INSERT INTO "mention" VALUES(444,0,'task:e0bb1eff2cb244e7',1);
INSERT INTO "mention" VALUES(446,0,'task:e0bb1eff2cb244e7',NULL);
CREATE TABLE message (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	person_id VARCHAR NOT NULL, 
	account_id VARCHAR NOT NULL, 
	from_person BOOLEAN NOT NULL, 
	kind VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	project VARCHAR NOT NULL, 
	marked BOOLEAN NOT NULL, 
	"key" VARCHAR, 
	platform_id VARCHAR NOT NULL, 
	origin_id INTEGER, 
	edit_of INTEGER, 
	intent VARCHAR, 
	extra JSON NOT NULL, 
	CONSTRAINT fk_message_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_message_account_id FOREIGN KEY(account_id) REFERENCES account (id) ON DELETE CASCADE, 
	CONSTRAINT uq_message_key UNIQUE ("key"), 
	CONSTRAINT fk_message_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL, 
	CONSTRAINT fk_message_edit_of FOREIGN KEY(edit_of) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "message" VALUES(1,'9391b04073c22a0b','c4b34fb4cd1f926d',1,'reply','remind me tomorrow at 8am to call the bank','2027-03-10 02:18:00.000000','',0,'local:reminder-rung:d29d0238195bbce9','d29d0238195bbce9',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(2,'9391b04073c22a0b','c4b34fb4cd1f926d',0,'reply','⏰ call the bank · Thu, Mar 11 at 08:00','2027-03-10 02:18:00.000000','',0,NULL,'e056de46646ed183',1,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["ed004a06e06af0e8"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "ed004a06e06af0e8"}, "intent": null}, "keep": true}]], "nonce": "26e2707f"}');
INSERT INTO "message" VALUES(3,'b053795a3f6e1e12','a7a7a08e5b9a7f50',1,'reply','remind me every day at 8am to take my pills','2027-03-10 02:18:00.000000','',0,'local:reminder-repeat:68e9ab1112917164','68e9ab1112917164',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(4,'b053795a3f6e1e12','a7a7a08e5b9a7f50',0,'reply','⏰ take my pills · every day at 08:00; next Thu, Mar 11 at 08:00','2027-03-10 02:18:00.000000','',0,NULL,'3ef99adf2dadee60',3,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["52f08209f7dd2d94"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "52f08209f7dd2d94"}, "intent": null}, "keep": true}]], "nonce": "a7dc3d42"}');
INSERT INTO "message" VALUES(5,'c81b6ed6dc1a298b','9c357dedb1155bcf',1,'reply','remind me tomorrow at 8am to call the bank','2027-03-10 02:18:00.000000','',0,'local:reminder-done:4f92ad5d9cdfb929','4f92ad5d9cdfb929',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(6,'c81b6ed6dc1a298b','9c357dedb1155bcf',0,'reply','⏰ call the bank · Thu, Mar 11 at 08:00','2027-03-10 02:18:00.000000','',0,NULL,'aa6a07c181e3e51c',5,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["fc849cb9a730686e"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "fc849cb9a730686e"}, "intent": null}, "keep": true}]], "nonce": "07c1a0d7"}');
INSERT INTO "message" VALUES(7,'6684a30a355ad866','5bd1ee04d0e0b2cc',1,'reply','明天早上八点提醒我给银行打电话','2027-03-10 02:18:00.000000','',0,'local:reminder-chinese:96ec2ae5e41636ad','96ec2ae5e41636ad',NULL,NULL,'reminder.create','{"language": "zh"}');
INSERT INTO "message" VALUES(8,'6684a30a355ad866','5bd1ee04d0e0b2cc',0,'reply','⏰ 给银行打电话 · 3月11日 周四 08:00','2027-03-10 02:18:00.000000','',0,NULL,'531d84a1c35a7e0b',7,NULL,NULL,'{"choices": [[{"label": "撤销", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["687007043fb841bf"]}, "intent": null}, "keep": false}, {"label": "修改", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "687007043fb841bf"}, "intent": null}, "keep": true}]], "nonce": "1178d930"}');
INSERT INTO "message" VALUES(9,'f0febd6936f8fa7d','d3fac5f22a9103d3',1,'reply','remind me tomorrow to pay the rent','2027-03-10 02:18:00.000000','',0,'local:digest:464160bda295fa25','464160bda295fa25',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(10,'f0febd6936f8fa7d','d3fac5f22a9103d3',0,'reply','⏰ pay the rent · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'d8098196500d4bf9',9,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["247bc4d47251db39"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "247bc4d47251db39"}, "intent": null}, "keep": true}]], "nonce": "12c87dbb"}');
INSERT INTO "message" VALUES(11,'f0febd6936f8fa7d','d3fac5f22a9103d3',1,'reply','remind me tomorrow to pay the gas','2027-03-10 02:18:00.000000','',0,'local:digest:332a0c4076604f1b','332a0c4076604f1b',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(12,'f0febd6936f8fa7d','d3fac5f22a9103d3',0,'reply','⏰ pay the gas · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'49254f53376a751e',11,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["1c46a2ac26ceaaa1"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "1c46a2ac26ceaaa1"}, "intent": null}, "keep": true}]], "nonce": "99cea608"}');
INSERT INTO "message" VALUES(13,'f0febd6936f8fa7d','d3fac5f22a9103d3',1,'reply','remind me tomorrow to pay the vet','2027-03-10 02:18:00.000000','',0,'local:digest:2e224081021efb92','2e224081021efb92',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(14,'f0febd6936f8fa7d','d3fac5f22a9103d3',0,'reply','⏰ pay the vet · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'238a07076e3ce728',13,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["5c36176d167c65f6"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "5c36176d167c65f6"}, "intent": null}, "keep": true}]], "nonce": "c404faea"}');
INSERT INTO "message" VALUES(15,'b88cc793368a7511','f2127f6711124a23',1,'reply','remind me tomorrow to pay the rent','2027-03-10 02:18:00.000000','',0,'local:digest-settled:76efbc6162c904e1','76efbc6162c904e1',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(16,'b88cc793368a7511','f2127f6711124a23',0,'reply','⏰ pay the rent · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'49f27a614b453322',15,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["7d90fa67eee36aa6"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "7d90fa67eee36aa6"}, "intent": null}, "keep": true}]], "nonce": "ff1aaeaf"}');
INSERT INTO "message" VALUES(17,'b88cc793368a7511','f2127f6711124a23',1,'reply','remind me tomorrow to pay the gas','2027-03-10 02:18:00.000000','',0,'local:digest-settled:c771d613f21edd7d','c771d613f21edd7d',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(18,'b88cc793368a7511','f2127f6711124a23',0,'reply','⏰ pay the gas · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'44c45a7ce33d2d7a',17,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["3fd35b2c52862dbb"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "3fd35b2c52862dbb"}, "intent": null}, "keep": true}]], "nonce": "6d80149a"}');
INSERT INTO "message" VALUES(19,'b88cc793368a7511','f2127f6711124a23',1,'reply','remind me tomorrow to pay the vet','2027-03-10 02:18:00.000000','',0,'local:digest-settled:e0dbaa1f7b4937f1','e0dbaa1f7b4937f1',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(20,'b88cc793368a7511','f2127f6711124a23',0,'reply','⏰ pay the vet · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'03f09f932f3c4d60',19,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["209c8633bb51d177"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "209c8633bb51d177"}, "intent": null}, "keep": true}]], "nonce": "287b281e"}');
INSERT INTO "message" VALUES(21,'a3aa24b784394c44','7d8ebc969a6f140d',1,'reply','remind me tomorrow to pack box 0x','2027-03-10 02:18:00.000000','',0,'local:digest-long:8a54af9de37e7b15','8a54af9de37e7b15',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(22,'a3aa24b784394c44','7d8ebc969a6f140d',0,'reply','⏰ pack box 0x · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'c9c88630e5d5b937',21,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["aa63ad6b41b327e6"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "aa63ad6b41b327e6"}, "intent": null}, "keep": true}]], "nonce": "dcf594a1"}');
INSERT INTO "message" VALUES(23,'a3aa24b784394c44','7d8ebc969a6f140d',1,'reply','remind me tomorrow to pack box 1x','2027-03-10 02:18:00.000000','',0,'local:digest-long:9cb4f1bc9aa1705b','9cb4f1bc9aa1705b',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(24,'a3aa24b784394c44','7d8ebc969a6f140d',0,'reply','⏰ pack box 1x · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'2f2b7d9f3390f78b',23,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["18fc9b5f232f4feb"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "18fc9b5f232f4feb"}, "intent": null}, "keep": true}]], "nonce": "224e889e"}');
INSERT INTO "message" VALUES(25,'a3aa24b784394c44','7d8ebc969a6f140d',1,'reply','remind me tomorrow to pack box 2x','2027-03-10 02:18:00.000000','',0,'local:digest-long:066797602a4dda41','066797602a4dda41',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(26,'a3aa24b784394c44','7d8ebc969a6f140d',0,'reply','⏰ pack box 2x · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'1dec373393432c8e',25,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["8aef5f317c3b0d11"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "8aef5f317c3b0d11"}, "intent": null}, "keep": true}]], "nonce": "94e6cd6e"}');
INSERT INTO "message" VALUES(27,'a3aa24b784394c44','7d8ebc969a6f140d',1,'reply','remind me tomorrow to pack box 3x','2027-03-10 02:18:00.000000','',0,'local:digest-long:d76ba411ac5f7287','d76ba411ac5f7287',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(28,'a3aa24b784394c44','7d8ebc969a6f140d',0,'reply','⏰ pack box 3x · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'ae79f6effa817a53',27,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["f4b70896e5abdd10"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "f4b70896e5abdd10"}, "intent": null}, "keep": true}]], "nonce": "ae0ed92c"}');
INSERT INTO "message" VALUES(29,'a3aa24b784394c44','7d8ebc969a6f140d',1,'reply','remind me tomorrow to pack box 4x','2027-03-10 02:18:00.000000','',0,'local:digest-long:23caa12d5059ad02','23caa12d5059ad02',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(30,'a3aa24b784394c44','7d8ebc969a6f140d',0,'reply','⏰ pack box 4x · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'ddb7e44a40b3385a',29,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["63f011677874715f"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "63f011677874715f"}, "intent": null}, "keep": true}]], "nonce": "b1578775"}');
INSERT INTO "message" VALUES(31,'a3aa24b784394c44','7d8ebc969a6f140d',1,'reply','remind me tomorrow to pack box 5x','2027-03-10 02:18:00.000000','',0,'local:digest-long:4484eacbcc0f4059','4484eacbcc0f4059',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(32,'a3aa24b784394c44','7d8ebc969a6f140d',0,'reply','⏰ pack box 5x · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'dd962df90cf97e44',31,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["49d16047bc00f7aa"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "49d16047bc00f7aa"}, "intent": null}, "keep": true}]], "nonce": "9098e1dc"}');
INSERT INTO "message" VALUES(33,'a3aa24b784394c44','7d8ebc969a6f140d',1,'reply','remind me tomorrow to pack box 6x','2027-03-10 02:18:00.000000','',0,'local:digest-long:6ee82fd8c09100b3','6ee82fd8c09100b3',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(34,'a3aa24b784394c44','7d8ebc969a6f140d',0,'reply','⏰ pack box 6x · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'80678534cd65cb80',33,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["7c418edcb79a9926"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "7c418edcb79a9926"}, "intent": null}, "keep": true}]], "nonce": "a65726e8"}');
INSERT INTO "message" VALUES(35,'a3aa24b784394c44','7d8ebc969a6f140d',1,'reply','remind me tomorrow to pack box 7x','2027-03-10 02:18:00.000000','',0,'local:digest-long:444b2a55c8032ff8','444b2a55c8032ff8',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(36,'a3aa24b784394c44','7d8ebc969a6f140d',0,'reply','⏰ pack box 7x · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'f6692a557725e9bc',35,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["c93f88bd797e9567"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "c93f88bd797e9567"}, "intent": null}, "keep": true}]], "nonce": "12aa66ba"}');
INSERT INTO "message" VALUES(37,'a3aa24b784394c44','7d8ebc969a6f140d',1,'reply','remind me tomorrow to pack box 8x','2027-03-10 02:18:00.000000','',0,'local:digest-long:c5f6765538681386','c5f6765538681386',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(38,'a3aa24b784394c44','7d8ebc969a6f140d',0,'reply','⏰ pack box 8x · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'0bdf7819bf010db5',37,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["8dad05261462678f"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "8dad05261462678f"}, "intent": null}, "keep": true}]], "nonce": "0a8fd364"}');
INSERT INTO "message" VALUES(39,'a3aa24b784394c44','7d8ebc969a6f140d',1,'reply','remind me tomorrow to pack box 9x','2027-03-10 02:18:00.000000','',0,'local:digest-long:c5082b33ebd2887f','c5082b33ebd2887f',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(40,'a3aa24b784394c44','7d8ebc969a6f140d',0,'reply','⏰ pack box 9x · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'44173a34e776f19b',39,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["de08df621cd309bd"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "de08df621cd309bd"}, "intent": null}, "keep": true}]], "nonce": "d4e37817"}');
INSERT INTO "message" VALUES(41,'a3aa24b784394c44','7d8ebc969a6f140d',1,'reply','remind me tomorrow to pack box 10x','2027-03-10 02:18:00.000000','',0,'local:digest-long:6db35adf743c029e','6db35adf743c029e',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(42,'a3aa24b784394c44','7d8ebc969a6f140d',0,'reply','⏰ pack box 10x · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'1aa4b8ad36cd78e1',41,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["e11ba5d6d2c59259"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "e11ba5d6d2c59259"}, "intent": null}, "keep": true}]], "nonce": "ec65d965"}');
INSERT INTO "message" VALUES(43,'a3aa24b784394c44','7d8ebc969a6f140d',1,'reply','remind me tomorrow to pack box 11x','2027-03-10 02:18:00.000000','',0,'local:digest-long:b76120008267d6de','b76120008267d6de',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(44,'a3aa24b784394c44','7d8ebc969a6f140d',0,'reply','⏰ pack box 11x · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'2f86038684f50f85',43,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["2563de84f98e351d"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "2563de84f98e351d"}, "intent": null}, "keep": true}]], "nonce": "6fc5b909"}');
INSERT INTO "message" VALUES(45,'a3aa24b784394c44','7d8ebc969a6f140d',1,'reply','remind me tomorrow to pack box 12x','2027-03-10 02:18:00.000000','',0,'local:digest-long:8f48278d2fab7c20','8f48278d2fab7c20',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(46,'a3aa24b784394c44','7d8ebc969a6f140d',0,'reply','⏰ pack box 12x · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'9b35a0e143f88c4b',45,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["ac9af5346598a1e4"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "ac9af5346598a1e4"}, "intent": null}, "keep": true}]], "nonce": "c453455c"}');
INSERT INTO "message" VALUES(47,'a3aa24b784394c44','7d8ebc969a6f140d',1,'reply','remind me tomorrow to pack box 13x','2027-03-10 02:18:00.000000','',0,'local:digest-long:b61902243fcc5a2c','b61902243fcc5a2c',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(48,'a3aa24b784394c44','7d8ebc969a6f140d',0,'reply','⏰ pack box 13x · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'4271786e7df5d3d0',47,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["4c2c50dd252b69ce"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "4c2c50dd252b69ce"}, "intent": null}, "keep": true}]], "nonce": "952fe60b"}');
INSERT INTO "message" VALUES(49,'a3aa24b784394c44','7d8ebc969a6f140d',1,'reply','remind me tomorrow to pack box 14x','2027-03-10 02:18:00.000000','',0,'local:digest-long:e079335378a81c3e','e079335378a81c3e',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(50,'a3aa24b784394c44','7d8ebc969a6f140d',0,'reply','⏰ pack box 14x · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'4da0e316f8438b8e',49,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["79a2b96a6e5ec69f"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "79a2b96a6e5ec69f"}, "intent": null}, "keep": true}]], "nonce": "ba3204c6"}');
INSERT INTO "message" VALUES(51,'a3aa24b784394c44','7d8ebc969a6f140d',1,'reply','remind me tomorrow to pack box 15x','2027-03-10 02:18:00.000000','',0,'local:digest-long:4b7baa36580a7cd7','4b7baa36580a7cd7',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(52,'a3aa24b784394c44','7d8ebc969a6f140d',0,'reply','⏰ pack box 15x · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'06b37d0452e9446e',51,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["6600dd70c402b314"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "6600dd70c402b314"}, "intent": null}, "keep": true}]], "nonce": "0ded62f3"}');
INSERT INTO "message" VALUES(53,'a3aa24b784394c44','7d8ebc969a6f140d',1,'reply','remind me tomorrow to pack box 16x','2027-03-10 02:18:00.000000','',0,'local:digest-long:1a41bc54ac141ab9','1a41bc54ac141ab9',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(54,'a3aa24b784394c44','7d8ebc969a6f140d',0,'reply','⏰ pack box 16x · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'48d72345aca0c074',53,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["162656a0d57614b9"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "162656a0d57614b9"}, "intent": null}, "keep": true}]], "nonce": "acbb813c"}');
INSERT INTO "message" VALUES(55,'a3aa24b784394c44','7d8ebc969a6f140d',1,'reply','remind me tomorrow to pack box 17x','2027-03-10 02:18:00.000000','',0,'local:digest-long:547091377d3c8b13','547091377d3c8b13',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(56,'a3aa24b784394c44','7d8ebc969a6f140d',0,'reply','⏰ pack box 17x · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'98e8ce444ca659dc',55,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["f901464b0fe3df5f"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "f901464b0fe3df5f"}, "intent": null}, "keep": true}]], "nonce": "640561e1"}');
INSERT INTO "message" VALUES(57,'a3aa24b784394c44','7d8ebc969a6f140d',1,'reply','remind me tomorrow to pack box 18x','2027-03-10 02:18:00.000000','',0,'local:digest-long:b0d089e582df7d7e','b0d089e582df7d7e',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(58,'a3aa24b784394c44','7d8ebc969a6f140d',0,'reply','⏰ pack box 18x · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'c4e4a0542e6e83ba',57,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["e14c0488c9069cda"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "e14c0488c9069cda"}, "intent": null}, "keep": true}]], "nonce": "ee2c8f24"}');
INSERT INTO "message" VALUES(59,'a3aa24b784394c44','7d8ebc969a6f140d',1,'reply','remind me tomorrow to pack box 19x','2027-03-10 02:18:00.000000','',0,'local:digest-long:7b5797ba7fdd2841','7b5797ba7fdd2841',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(60,'a3aa24b784394c44','7d8ebc969a6f140d',0,'reply','⏰ pack box 19x · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'148231bcc8edaa00',59,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["9677ba86a3a888f3"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "9677ba86a3a888f3"}, "intent": null}, "keep": true}]], "nonce": "21bf21f6"}');
INSERT INTO "message" VALUES(61,'a3aa24b784394c44','7d8ebc969a6f140d',1,'reply','remind me tomorrow to pack box 20x','2027-03-10 02:18:00.000000','',0,'local:digest-long:2d4d1f5d641454bd','2d4d1f5d641454bd',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(62,'a3aa24b784394c44','7d8ebc969a6f140d',0,'reply','⏰ pack box 20x · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'34ff54cf4aebb38c',61,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["5c52d76db7ee5c25"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "5c52d76db7ee5c25"}, "intent": null}, "keep": true}]], "nonce": "b7d83fd2"}');
INSERT INTO "message" VALUES(63,'a3aa24b784394c44','7d8ebc969a6f140d',1,'reply','remind me tomorrow to pack box 21x','2027-03-10 02:18:00.000000','',0,'local:digest-long:06966c2c37db6679','06966c2c37db6679',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(64,'a3aa24b784394c44','7d8ebc969a6f140d',0,'reply','⏰ pack box 21x · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'8c23884cba74e559',63,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["b74be759d884a8be"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "b74be759d884a8be"}, "intent": null}, "keep": true}]], "nonce": "4b07f337"}');
INSERT INTO "message" VALUES(65,'a3aa24b784394c44','7d8ebc969a6f140d',1,'reply','remind me tomorrow to pack box 22x','2027-03-10 02:18:00.000000','',0,'local:digest-long:15653af0b045eb2d','15653af0b045eb2d',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(66,'a3aa24b784394c44','7d8ebc969a6f140d',0,'reply','⏰ pack box 22x · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'feb961956fd04bf2',65,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["e84bb163999ad0bd"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "e84bb163999ad0bd"}, "intent": null}, "keep": true}]], "nonce": "beea5c10"}');
INSERT INTO "message" VALUES(67,'a3aa24b784394c44','7d8ebc969a6f140d',1,'reply','remind me tomorrow to pack box 23x','2027-03-10 02:18:00.000000','',0,'local:digest-long:06d80fdae5f14608','06d80fdae5f14608',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(68,'a3aa24b784394c44','7d8ebc969a6f140d',0,'reply','⏰ pack box 23x · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'ffe8723bd599bf50',67,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["106cae29d470a18c"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "106cae29d470a18c"}, "intent": null}, "keep": true}]], "nonce": "a2ba024f"}');
INSERT INTO "message" VALUES(69,'a3aa24b784394c44','7d8ebc969a6f140d',1,'reply','remind me tomorrow to pack box 24x','2027-03-10 02:18:00.000000','',0,'local:digest-long:cb254ca00f341f17','cb254ca00f341f17',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(70,'a3aa24b784394c44','7d8ebc969a6f140d',0,'reply','⏰ pack box 24x · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'47a5d04556762334',69,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["5a8d3186e6d03384"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "5a8d3186e6d03384"}, "intent": null}, "keep": true}]], "nonce": "5118ac86"}');
INSERT INTO "message" VALUES(71,'a3aa24b784394c44','7d8ebc969a6f140d',1,'reply','remind me tomorrow to pack box 25x','2027-03-10 02:18:00.000000','',0,'local:digest-long:581f0b66ccd857a3','581f0b66ccd857a3',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(72,'a3aa24b784394c44','7d8ebc969a6f140d',0,'reply','⏰ pack box 25x · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'0781e65ee9bfb7ce',71,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["098c376b74f4018c"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "098c376b74f4018c"}, "intent": null}, "keep": true}]], "nonce": "c0c76590"}');
INSERT INTO "message" VALUES(73,'a3aa24b784394c44','7d8ebc969a6f140d',1,'reply','remind me tomorrow to pack box 26x','2027-03-10 02:18:00.000000','',0,'local:digest-long:912c6067f6fa261e','912c6067f6fa261e',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(74,'a3aa24b784394c44','7d8ebc969a6f140d',0,'reply','⏰ pack box 26x · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'3be46f22e16aa1f8',73,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["41276cc8e21ea31c"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "41276cc8e21ea31c"}, "intent": null}, "keep": true}]], "nonce": "4500a97a"}');
INSERT INTO "message" VALUES(75,'a3aa24b784394c44','7d8ebc969a6f140d',1,'reply','remind me tomorrow to pack box 27x','2027-03-10 02:18:00.000000','',0,'local:digest-long:a781159cc13dec44','a781159cc13dec44',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(76,'a3aa24b784394c44','7d8ebc969a6f140d',0,'reply','⏰ pack box 27x · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'bd13124d8e5d9596',75,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["cce8a04947a4ddac"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "cce8a04947a4ddac"}, "intent": null}, "keep": true}]], "nonce": "3849aab5"}');
INSERT INTO "message" VALUES(77,'a3aa24b784394c44','7d8ebc969a6f140d',1,'reply','remind me tomorrow to pack box 28x','2027-03-10 02:18:00.000000','',0,'local:digest-long:9dcd337ba639ac28','9dcd337ba639ac28',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(78,'a3aa24b784394c44','7d8ebc969a6f140d',0,'reply','⏰ pack box 28x · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'5a5420ccb9f0a419',77,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["0d4495dd2eaceb9d"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "0d4495dd2eaceb9d"}, "intent": null}, "keep": true}]], "nonce": "7a00b159"}');
INSERT INTO "message" VALUES(79,'a3aa24b784394c44','7d8ebc969a6f140d',1,'reply','remind me tomorrow to pack box 29x','2027-03-10 02:18:00.000000','',0,'local:digest-long:9c1aae5a3f3fc63b','9c1aae5a3f3fc63b',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(80,'a3aa24b784394c44','7d8ebc969a6f140d',0,'reply','⏰ pack box 29x · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'28badcbd2cffc922',79,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["02543fe0b2719938"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "02543fe0b2719938"}, "intent": null}, "keep": true}]], "nonce": "5384dddc"}');
INSERT INTO "message" VALUES(81,'a3aa24b784394c44','7d8ebc969a6f140d',1,'reply','remind me tomorrow to pack box 30x','2027-03-10 02:18:00.000000','',0,'local:digest-long:8237496208d664f3','8237496208d664f3',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(82,'a3aa24b784394c44','7d8ebc969a6f140d',0,'reply','⏰ pack box 30x · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'c0b156039e20a009',81,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["d2b353a80fe2970b"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "d2b353a80fe2970b"}, "intent": null}, "keep": true}]], "nonce": "66d54768"}');
INSERT INTO "message" VALUES(83,'a3aa24b784394c44','7d8ebc969a6f140d',1,'reply','remind me tomorrow to pack box 31x','2027-03-10 02:18:00.000000','',0,'local:digest-long:7a9ab5baf55db951','7a9ab5baf55db951',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(84,'a3aa24b784394c44','7d8ebc969a6f140d',0,'reply','⏰ pack box 31x · Thu, Mar 11','2027-03-10 02:18:00.000000','',0,NULL,'7ca1352f1041b8f2',83,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["828a398b8171fd85"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "828a398b8171fd85"}, "intent": null}, "keep": true}]], "nonce": "145a113f"}');
INSERT INTO "message" VALUES(85,'98a69746bb232c20','448f8cd2ac045361',1,'reply','add standup to my calendar tomorrow 8:10-8:30am','2027-03-10 02:18:00.000000','',0,'local:watch-told:70bd8e5c853075df','70bd8e5c853075df',NULL,NULL,'event.create','{"language": "en"}');
INSERT INTO "message" VALUES(86,'98a69746bb232c20','448f8cd2ac045361',0,'reply','📅 standup · Thu, Mar 11, 08:10–08:30','2027-03-10 02:18:00.000000','',0,NULL,'6d388af2751691a1',85,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_event", "args": {"calendar": "", "uid": "4c2ac0c92f586e1833b7acc6e7671130@cuecard", "after": "03946f93e9e8fac7", "ics": "", "marked": false}, "intent": null}, "keep": false}]], "nonce": "0b74a66b", "file": {"name": "standup.ics", "mime": "text/calendar"}}');
INSERT INTO "message" VALUES(87,'98a69746bb232c20','448f8cd2ac045361',1,'reply','tell me 10 minutes before each meeting','2027-03-10 02:18:00.000000','',0,'local:watch-told:67ed1eba4110940b','67ed1eba4110940b',NULL,NULL,'watch.create','{"language": "en"}');
INSERT INTO "message" VALUES(88,'98a69746bb232c20','448f8cd2ac045361',0,'reply','Watching for events, 10 min before.
I''ll tell you on time, even in quiet hours.','2027-03-10 02:18:00.000000','',0,NULL,'eddab2155e4628b1',87,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "stop_watch", "args": {"id": "0a4cf5af89c8a50d"}, "intent": null}, "keep": false}]], "nonce": "dbb51da8"}');
INSERT INTO "message" VALUES(89,'bba120f05f45acc2','e1fe0601f1d4b66e',1,'reply','add standup to my calendar tomorrow 8:10-8:30am','2027-03-10 02:18:00.000000','',0,'local:watch-muted:e1de390fe94525e6','e1de390fe94525e6',NULL,NULL,'event.create','{"language": "en"}');
INSERT INTO "message" VALUES(90,'bba120f05f45acc2','e1fe0601f1d4b66e',0,'reply','📅 standup · Thu, Mar 11, 08:10–08:30','2027-03-10 02:18:00.000000','',0,NULL,'e82761a1cf01cd3e',89,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_event", "args": {"calendar": "", "uid": "530d3749d25d9ab6b4b1b764e5f86dca@cuecard", "after": "6a9d913ca95a3e6f", "ics": "", "marked": false}, "intent": null}, "keep": false}]], "nonce": "086a0ec7", "file": {"name": "standup.ics", "mime": "text/calendar"}}');
INSERT INTO "message" VALUES(91,'bba120f05f45acc2','e1fe0601f1d4b66e',1,'reply','tell me 10 minutes before each meeting','2027-03-10 02:18:00.000000','',0,'local:watch-muted:2a06d4ca6f858fa4','2a06d4ca6f858fa4',NULL,NULL,'watch.create','{"language": "en"}');
INSERT INTO "message" VALUES(92,'bba120f05f45acc2','e1fe0601f1d4b66e',0,'reply','Watching for events, 10 min before.
I''ll tell you on time, even in quiet hours.','2027-03-10 02:18:00.000000','',0,NULL,'785c4b1c26f1b972',91,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "stop_watch", "args": {"id": "6cd8ba404887939b"}, "intent": null}, "keep": false}]], "nonce": "f644d5be"}');
INSERT INTO "message" VALUES(93,'9391b04073c22a0b','c4b34fb4cd1f926d',0,'reminder','⏰ call the bank','2027-03-11 00:00:00.000000','',0,NULL,'316301daea4eef2d',NULL,NULL,NULL,'{"choices": [[{"label": "Done", "action": "done", "call": {"tool": "complete_reminder", "args": {"id": "ed004a06e06af0e8", "told": true}, "intent": null}, "keep": false}], [{"label": "Snooze 10 min", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "ed004a06e06af0e8", "until": "in 10 minutes"}, "intent": null}, "keep": false}, {"label": "1 hour", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "ed004a06e06af0e8", "until": "in 1 hour"}, "intent": null}, "keep": false}, {"label": "Tomorrow", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "ed004a06e06af0e8", "until": "tomorrow"}, "intent": null}, "keep": false}]], "nonce": "07341253", "due": "2027-03-11T00:00:00+00:00"}');
INSERT INTO "message" VALUES(94,'b053795a3f6e1e12','a7a7a08e5b9a7f50',0,'reminder','⏰ take my pills','2027-03-11 00:00:00.000000','',0,NULL,'216c137531bb16dd',NULL,NULL,NULL,'{"choices": [[{"label": "Done", "action": "done", "call": {"tool": "complete_reminder", "args": {"id": "52f08209f7dd2d94", "told": true}, "intent": null}, "keep": false}], [{"label": "Snooze 10 min", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "52f08209f7dd2d94", "until": "in 10 minutes"}, "intent": null}, "keep": false}, {"label": "1 hour", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "52f08209f7dd2d94", "until": "in 1 hour"}, "intent": null}, "keep": false}, {"label": "Tomorrow", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "52f08209f7dd2d94", "until": "tomorrow"}, "intent": null}, "keep": false}]], "nonce": "74edf16e", "due": "2027-03-11T00:00:00+00:00"}');
INSERT INTO "message" VALUES(95,'c81b6ed6dc1a298b','9c357dedb1155bcf',0,'reminder','⏰ call the bank','2027-03-11 00:00:00.000000','',0,NULL,'36c6f169acb55b5e',NULL,NULL,NULL,'{"choices": [[{"label": "Done", "action": "done", "call": {"tool": "complete_reminder", "args": {"id": "fc849cb9a730686e", "told": true}, "intent": null}, "keep": false}], [{"label": "Snooze 10 min", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "fc849cb9a730686e", "until": "in 10 minutes"}, "intent": null}, "keep": false}, {"label": "1 hour", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "fc849cb9a730686e", "until": "in 1 hour"}, "intent": null}, "keep": false}, {"label": "Tomorrow", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "fc849cb9a730686e", "until": "tomorrow"}, "intent": null}, "keep": false}]], "nonce": "9f6227c3", "spent": {"0": 142}, "due": "2027-03-11T00:00:00+00:00"}');
INSERT INTO "message" VALUES(96,'6684a30a355ad866','5bd1ee04d0e0b2cc',0,'reminder','⏰ 给银行打电话','2027-03-11 00:00:00.000000','',0,NULL,'7400a9e73a1d8f7f',NULL,NULL,NULL,'{"choices": [[{"label": "完成", "action": "done", "call": {"tool": "complete_reminder", "args": {"id": "687007043fb841bf", "told": true}, "intent": null}, "keep": false}], [{"label": "推迟 10 分钟", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "687007043fb841bf", "until": "in 10 minutes"}, "intent": null}, "keep": false}, {"label": "1 小时", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "687007043fb841bf", "until": "in 1 hour"}, "intent": null}, "keep": false}, {"label": "明天", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "687007043fb841bf", "until": "tomorrow"}, "intent": null}, "keep": false}]], "nonce": "a93fecd1", "due": "2027-03-11T00:00:00+00:00"}');
INSERT INTO "message" VALUES(97,'98a69746bb232c20','448f8cd2ac045361',0,'reminder','In 10 min: 08:10–08:30 standup
Why: you watch for events, 10 min before.','2027-03-11 00:00:00.000000','',1,NULL,'85fa9fb3a2a46ef8',NULL,NULL,NULL,'{"choices": [[{"label": "Stop watching", "action": "stop", "call": {"tool": "stop_watch", "args": {"id": "0a4cf5af89c8a50d"}, "intent": null}, "keep": true}], [{"label": "Mute", "action": "mute", "call": {"tool": "mute_kind", "args": {"kind": "watches.kind_event", "ref": "watch:0a4cf5af89c8a50d:4eb3dead32bf980f"}, "intent": null}, "keep": true}]], "nonce": "cf0dd776", "due": "2027-03-11T00:00:00+00:00"}');
INSERT INTO "message" VALUES(98,'bba120f05f45acc2','e1fe0601f1d4b66e',0,'reminder','In 10 min: 08:10–08:30 standup
Why: you watch for events, 10 min before.','2027-03-11 00:00:00.000000','',1,NULL,'fbaa602b81e48ce3',NULL,NULL,NULL,'{"choices": [[{"label": "Stop watching", "action": "stop", "call": {"tool": "stop_watch", "args": {"id": "6cd8ba404887939b"}, "intent": null}, "keep": true}], [{"label": "Mute", "action": "mute", "call": {"tool": "mute_kind", "args": {"kind": "watches.kind_event", "ref": "watch:6cd8ba404887939b:908a233295fc2d13"}, "intent": null}, "keep": true}]], "nonce": "226547f8", "due": "2027-03-11T00:00:00+00:00"}');
INSERT INTO "message" VALUES(99,'f0febd6936f8fa7d','d3fac5f22a9103d3',0,'digest','Thu, Mar 11

Today
1. pay the rent
2. pay the gas
3. pay the vet','2027-03-11 00:00:00.000000','',0,NULL,'aba9efce0cec9b13',NULL,NULL,NULL,'{"choices": [[{"label": "✓ 1", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "d1df744152f29fe8", "page": 0, "how": "done", "number": 1}, "intent": null}, "keep": false}, {"label": "✓ 2", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "d1df744152f29fe8", "page": 0, "how": "done", "number": 2}, "intent": null}, "keep": false}, {"label": "✓ 3", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "d1df744152f29fe8", "page": 0, "how": "done", "number": 3}, "intent": null}, "keep": false}], [{"label": "→ 1", "action": "snooze", "call": {"tool": "settle_digest", "args": {"id": "d1df744152f29fe8", "page": 0, "how": "tomorrow", "number": 1}, "intent": null}, "keep": false}, {"label": "→ 2", "action": "snooze", "call": {"tool": "settle_digest", "args": {"id": "d1df744152f29fe8", "page": 0, "how": "tomorrow", "number": 2}, "intent": null}, "keep": false}, {"label": "→ 3", "action": "snooze", "call": {"tool": "settle_digest", "args": {"id": "d1df744152f29fe8", "page": 0, "how": "tomorrow", "number": 3}, "intent": null}, "keep": false}], [{"label": "All done", "action": "all_done", "call": {"tool": "settle_digest", "args": {"id": "d1df744152f29fe8", "page": 0, "how": "done", "stale": false}, "intent": null}, "keep": false}, {"label": "All tomorrow", "action": "all_tomorrow", "call": {"tool": "settle_digest", "args": {"id": "d1df744152f29fe8", "page": 0, "how": "tomorrow", "stale": false}, "intent": null}, "keep": false}]], "nonce": "9ff82908"}');
INSERT INTO "message" VALUES(100,'b88cc793368a7511','f2127f6711124a23',0,'digest','Thu, Mar 11

Today
1. pay the rent
2. pay the gas
3. pay the vet','2027-03-11 00:00:00.000000','',0,NULL,'e54593760cac05f9',NULL,NULL,NULL,'{"choices": [[{"label": "✓ 1", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "e15f337593c08176", "page": 0, "how": "done", "number": 1}, "intent": null}, "keep": false}, {"label": "✓ 2", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "e15f337593c08176", "page": 0, "how": "done", "number": 2}, "intent": null}, "keep": false}, {"label": "✓ 3", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "e15f337593c08176", "page": 0, "how": "done", "number": 3}, "intent": null}, "keep": false}], [{"label": "→ 1", "action": "snooze", "call": {"tool": "settle_digest", "args": {"id": "e15f337593c08176", "page": 0, "how": "tomorrow", "number": 1}, "intent": null}, "keep": false}, {"label": "→ 2", "action": "snooze", "call": {"tool": "settle_digest", "args": {"id": "e15f337593c08176", "page": 0, "how": "tomorrow", "number": 2}, "intent": null}, "keep": false}, {"label": "→ 3", "action": "snooze", "call": {"tool": "settle_digest", "args": {"id": "e15f337593c08176", "page": 0, "how": "tomorrow", "number": 3}, "intent": null}, "keep": false}], [{"label": "All done", "action": "all_done", "call": {"tool": "settle_digest", "args": {"id": "e15f337593c08176", "page": 0, "how": "done", "stale": false}, "intent": null}, "keep": false}, {"label": "All tomorrow", "action": "all_tomorrow", "call": {"tool": "settle_digest", "args": {"id": "e15f337593c08176", "page": 0, "how": "tomorrow", "stale": false}, "intent": null}, "keep": false}]], "nonce": "20273a3e", "spent": {"6": 144}}');
INSERT INTO "message" VALUES(101,'a3aa24b784394c44','7d8ebc969a6f140d',0,'digest','Thu, Mar 11

Today
1. pack box 0x
2. pack box 1x
3. pack box 2x
4. pack box 3x
5. pack box 4x
6. pack box 5x
7. pack box 6x
8. pack box 7x
9. pack box 8x
10. pack box 9x
11. pack box 10x
12. pack box 11x

1–12 of 32','2027-03-11 00:00:00.000000','',0,NULL,'a98161313b5ec258',NULL,NULL,NULL,'{"choices": [[{"label": "✓ 1", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "2da867d4e33c276c", "page": 0, "how": "done", "number": 1}, "intent": null}, "keep": false}, {"label": "✓ 2", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "2da867d4e33c276c", "page": 0, "how": "done", "number": 2}, "intent": null}, "keep": false}, {"label": "✓ 3", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "2da867d4e33c276c", "page": 0, "how": "done", "number": 3}, "intent": null}, "keep": false}, {"label": "✓ 4", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "2da867d4e33c276c", "page": 0, "how": "done", "number": 4}, "intent": null}, "keep": false}, {"label": "✓ 5", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "2da867d4e33c276c", "page": 0, "how": "done", "number": 5}, "intent": null}, "keep": false}], [{"label": "✓ 6", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "2da867d4e33c276c", "page": 0, "how": "done", "number": 6}, "intent": null}, "keep": false}, {"label": "✓ 7", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "2da867d4e33c276c", "page": 0, "how": "done", "number": 7}, "intent": null}, "keep": false}, {"label": "✓ 8", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "2da867d4e33c276c", "page": 0, "how": "done", "number": 8}, "intent": null}, "keep": false}, {"label": "✓ 9", "action": "done", "call": {"tool": "settle_digest", "args": {"id": "2da867d4e33c276c", "page": 0, "how": "done", "number": 9}, "intent": null}, "keep": false}], [{"label": "All done", "action": "all_done", "call": {"tool": "settle_digest", "args": {"id": "2da867d4e33c276c", "page": 0, "how": "done", "stale": false}, "intent": null}, "keep": false}, {"label": "All tomorrow", "action": "all_tomorrow", "call": {"tool": "settle_digest", "args": {"id": "2da867d4e33c276c", "page": 0, "how": "tomorrow", "stale": false}, "intent": null}, "keep": false}], [{"label": "More ›", "action": "next", "call": {"tool": "turn_digest", "args": {"id": "2da867d4e33c276c", "page": 1}, "intent": null}, "keep": false}]], "nonce": "1e585b19"}');
INSERT INTO "message" VALUES(102,'98a69746bb232c20','448f8cd2ac045361',0,'digest','Thu, Mar 11

Today
1. 08:10–08:30 standup','2027-03-11 00:00:00.000000','',0,NULL,'cdb2f39b0b19602c',NULL,NULL,NULL,'{"nonce": "e761e028"}');
INSERT INTO "message" VALUES(103,'bba120f05f45acc2','e1fe0601f1d4b66e',0,'digest','Thu, Mar 11

Today
1. 08:10–08:30 standup','2027-03-11 00:00:00.000000','',0,NULL,'7a754a3343e076bb',NULL,NULL,NULL,'{"nonce": "f83fac4b"}');
INSERT INTO "message" VALUES(104,'f6df74d980d5ee36','2c50caa7cf2c1f2e',1,'reply','remind me at 3pm to call the bank','2027-03-11 00:01:00.000000','',0,'local:reminder-set:77126da5327d62b7','77126da5327d62b7',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(105,'f6df74d980d5ee36','2c50caa7cf2c1f2e',0,'reply','⏰ call the bank · Thu, Mar 11 at 15:00','2027-03-11 00:01:00.000000','',0,NULL,'52d5898256643f31',104,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["7faa0dcf345c0ce5"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "7faa0dcf345c0ce5"}, "intent": null}, "keep": true}]], "nonce": "3b24ff12"}');
INSERT INTO "message" VALUES(106,'d6ba2c02142a60ea','de8786c9ebdabbe8',1,'reply','remind me at 3pm to call the bank','2027-03-11 00:01:00.000000','',0,'local:reminder-priority:f2927c01ff735933','f2927c01ff735933',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(107,'d6ba2c02142a60ea','de8786c9ebdabbe8',0,'reply','⏰ call the bank · Thu, Mar 11 at 15:00','2027-03-11 00:01:00.000000','',0,NULL,'10169c3d0547e258',106,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["e1d994c2f7b90a4d"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "e1d994c2f7b90a4d"}, "intent": null}, "keep": true}]], "nonce": "1de26cd5"}');
INSERT INTO "message" VALUES(108,'d6ba2c02142a60ea','de8786c9ebdabbe8',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:reminder-priority:9b592d69f1691547','9b592d69f1691547',NULL,NULL,NULL,'{"language": "en", "press": "107.1de26cd5.1"}');
INSERT INTO "message" VALUES(109,'d6ba2c02142a60ea','de8786c9ebdabbe8',0,'reply','Pick another time for “call the bank”, or how I tell you. You can also type “make it 5pm”.','2027-03-11 00:01:00.000000','',0,NULL,'c823f458b2c83abc',108,NULL,NULL,'{"choices": [[{"label": "Urgent: until I answer", "action": "priority", "call": {"tool": "set_priority", "args": {"id": "e1d994c2f7b90a4d", "priority": "P0"}, "intent": null}, "keep": false}, {"label": "As usual", "action": "priority", "call": {"tool": "set_priority", "args": {"id": "e1d994c2f7b90a4d", "priority": null}, "intent": null}, "keep": false}], [{"label": "When I''m free", "action": "priority", "call": {"tool": "set_priority", "args": {"id": "e1d994c2f7b90a4d", "priority": "P1"}, "intent": null}, "keep": false}, {"label": "Silently", "action": "priority", "call": {"tool": "set_priority", "args": {"id": "e1d994c2f7b90a4d", "priority": "P2"}, "intent": null}, "keep": false}], [{"label": "In the digest", "action": "priority", "call": {"tool": "set_priority", "args": {"id": "e1d994c2f7b90a4d", "priority": "P3"}, "intent": null}, "keep": false}], [{"label": "In an hour", "action": "time", "call": {"tool": "move_reminder", "args": {"id": "e1d994c2f7b90a4d", "when": "in 1 hour"}, "intent": null}, "keep": false}, {"label": "Tomorrow morning", "action": "time", "call": {"tool": "move_reminder", "args": {"id": "e1d994c2f7b90a4d", "when": "tomorrow at 9am"}, "intent": null}, "keep": false}, {"label": "Next week", "action": "time", "call": {"tool": "move_reminder", "args": {"id": "e1d994c2f7b90a4d", "when": "next Monday"}, "intent": null}, "keep": false}]], "nonce": "323dac57"}');
INSERT INTO "message" VALUES(110,'418789487da3c4ba','f8c7d8036d52b9d2',1,'reply','remind me at 3pm to call the bank','2027-03-11 00:01:00.000000','',0,'local:reminder-moved:4667071e86c90afc','4667071e86c90afc',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(111,'418789487da3c4ba','f8c7d8036d52b9d2',0,'reply','⏰ call the bank · Thu, Mar 11 at 15:00','2027-03-11 00:01:00.000000','',0,NULL,'db6f2b660b52b81f',110,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["87e4f281528fe3ea"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "87e4f281528fe3ea"}, "intent": null}, "keep": true}]], "nonce": "e7cf15ca"}');
INSERT INTO "message" VALUES(112,'418789487da3c4ba','f8c7d8036d52b9d2',1,'reply','make that 4pm','2027-03-11 00:01:00.000000','',0,'local:reminder-moved:53ec246c49b8dd6b','53ec246c49b8dd6b',NULL,NULL,'reminder.move','{"language": "en"}');
INSERT INTO "message" VALUES(113,'418789487da3c4ba','f8c7d8036d52b9d2',0,'reply','Moved: call the bank · Thu, Mar 11 at 16:00','2027-03-11 00:01:00.000000','',0,NULL,'4c2f22fc2a345255',112,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_reminders", "args": {"states": [{"priority_named": false, "status": "open", "seconds_left": 0, "lead_seconds": 0, "due": "2027-03-11T07:00:00Z", "fired_at": null, "lead_clock": "", "text": "call the bank", "day": null, "unanswered": false, "rule": "", "alerts": 0, "nag_seconds": 0, "again": "", "after_done": "", "id": "87e4f281528fe3ea", "spent_rule": "", "again_at": null, "until_done": false, "priority": "P0", "words": "at 3pm", "armed": true, "anchor": "", "deadline": false, "paused": false, "anchor_state": "", "done_times": [], "waiting": []}]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "87e4f281528fe3ea"}, "intent": null}, "keep": true}]], "nonce": "a86c232b"}');
INSERT INTO "message" VALUES(114,'28665817443ecbbb','a1091257d2929981',1,'reply','remind me at 3pm to call the bank','2027-03-11 00:01:00.000000','',0,'local:reminder-cancelled:8229af36b8fe94bb','8229af36b8fe94bb',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(115,'28665817443ecbbb','a1091257d2929981',0,'reply','⏰ call the bank · Thu, Mar 11 at 15:00','2027-03-11 00:01:00.000000','',0,NULL,'edca986b8d0665cb',114,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["421424c71ee70ec6"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "421424c71ee70ec6"}, "intent": null}, "keep": true}]], "nonce": "21bab738"}');
INSERT INTO "message" VALUES(116,'28665817443ecbbb','a1091257d2929981',1,'reply','cancel the bank reminder','2027-03-11 00:01:00.000000','',0,'local:reminder-cancelled:dfcabfe423e67435','dfcabfe423e67435',NULL,NULL,'reminder.cancel','{"language": "en"}');
INSERT INTO "message" VALUES(117,'28665817443ecbbb','a1091257d2929981',0,'reply','Cancelled: call the bank','2027-03-11 00:01:00.000000','',0,NULL,'13d4c0b61d623c60',116,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_reminders", "args": {"states": [{"priority_named": false, "status": "open", "seconds_left": 0, "lead_seconds": 0, "due": "2027-03-11T07:00:00Z", "fired_at": null, "lead_clock": "", "text": "call the bank", "day": null, "unanswered": false, "rule": "", "alerts": 0, "nag_seconds": 0, "again": "", "after_done": "", "id": "421424c71ee70ec6", "spent_rule": "", "again_at": null, "until_done": false, "priority": "P0", "words": "at 3pm", "armed": true, "anchor": "", "deadline": false, "paused": false, "anchor_state": "", "done_times": [], "waiting": []}]}, "intent": null}, "keep": false}]], "nonce": "4854beec"}');
INSERT INTO "message" VALUES(118,'26a54949f5fcdcb4','2d4c345e3bd5e57a',1,'reply','remind me at 3pm to call the bank','2027-03-11 00:01:00.000000','',0,'local:reminder-list:6c1876e931a255fa','6c1876e931a255fa',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(119,'26a54949f5fcdcb4','2d4c345e3bd5e57a',0,'reply','⏰ call the bank · Thu, Mar 11 at 15:00','2027-03-11 00:01:00.000000','',0,NULL,'010a85ffeff40bf3',118,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["88cfe9192166f9dc"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "88cfe9192166f9dc"}, "intent": null}, "keep": true}]], "nonce": "caa8ab0d"}');
INSERT INTO "message" VALUES(120,'26a54949f5fcdcb4','2d4c345e3bd5e57a',1,'reply','/reminders','2027-03-11 00:01:00.000000','',0,'local:reminder-list:ebbc676d8e5e8913','ebbc676d8e5e8913',NULL,NULL,'reminder.list','{"language": "en"}');
INSERT INTO "message" VALUES(121,'26a54949f5fcdcb4','2d4c345e3bd5e57a',0,'reply','1 open reminder (✕ cancels):
1. call the bank · Thu, Mar 11 at 15:00','2027-03-11 00:01:00.000000','',0,NULL,'3937a63f2461e0ff',120,NULL,NULL,'{"choices": [[{"label": "✕ 1", "action": "cancel", "call": {"tool": "cancel_from_list", "args": {"page": 1, "about": "", "sort": "reminder", "id": "88cfe9192166f9dc"}, "intent": null}, "keep": false}]], "nonce": "f196566b"}');
INSERT INTO "message" VALUES(122,'3cae4ea578c1a55b','54c81b84a07fc0ed',1,'reply','remind me at 3pm to call the bank','2027-03-11 00:01:00.000000','',0,'local:reminder-which:63304217b7575128','63304217b7575128',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(123,'3cae4ea578c1a55b','54c81b84a07fc0ed',0,'reply','⏰ call the bank · Thu, Mar 11 at 15:00','2027-03-11 00:01:00.000000','',0,NULL,'cbe4a1a2671e0bad',122,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["dacd09b91033cf03"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "dacd09b91033cf03"}, "intent": null}, "keep": true}]], "nonce": "4b4193b9"}');
INSERT INTO "message" VALUES(124,'3cae4ea578c1a55b','54c81b84a07fc0ed',1,'reply','remind me at 5pm to write to the bank','2027-03-11 00:01:00.000000','',0,'local:reminder-which:fa2b72410ec339b2','fa2b72410ec339b2',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(125,'3cae4ea578c1a55b','54c81b84a07fc0ed',0,'reply','⏰ write to the bank · Thu, Mar 11 at 17:00','2027-03-11 00:01:00.000000','',0,NULL,'dad4b1e54eb198b9',124,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["a97f9e6606c5d20c"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "a97f9e6606c5d20c"}, "intent": null}, "keep": true}]], "nonce": "4cbf0ef5"}');
INSERT INTO "message" VALUES(126,'3cae4ea578c1a55b','54c81b84a07fc0ed',1,'reply','cancel the bank reminder','2027-03-11 00:01:00.000000','',0,'local:reminder-which:a48f17eb433f7c96','a48f17eb433f7c96',NULL,NULL,'reminder.cancel','{"language": "en"}');
INSERT INTO "message" VALUES(127,'3cae4ea578c1a55b','54c81b84a07fc0ed',0,'reply','Cancelled: write to the bank','2027-03-11 00:01:00.000000','',0,NULL,'654102bab24be5dd',126,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_reminders", "args": {"states": [{"priority_named": false, "status": "open", "seconds_left": 0, "lead_seconds": 0, "due": "2027-03-11T09:00:00Z", "fired_at": null, "lead_clock": "", "text": "write to the bank", "day": null, "unanswered": false, "rule": "", "alerts": 0, "nag_seconds": 0, "again": "", "after_done": "", "id": "a97f9e6606c5d20c", "spent_rule": "", "again_at": null, "until_done": false, "priority": "P0", "words": "at 5pm", "armed": true, "anchor": "", "deadline": false, "paused": false, "anchor_state": "", "done_times": [], "waiting": []}]}, "intent": null}, "keep": false}]], "nonce": "0651783c"}');
INSERT INTO "message" VALUES(128,'105cc4ac0374abed','1743c3b7b4917c57',1,'reply','remind me to call the bank','2027-03-11 00:01:00.000000','',0,'local:reminder-when:893d87e2ba4f98b5','893d87e2ba4f98b5',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(129,'105cc4ac0374abed','1743c3b7b4917c57',0,'reply','⏰ call the bank · no time
Pick a time, or type one. Until then it waits in your digest.','2027-03-11 00:01:00.000000','',0,NULL,'e9019fee35bbd51c',128,NULL,NULL,'{"choices": [[{"label": "In an hour", "action": "time", "call": {"tool": "move_reminder", "args": {"id": "716ea90670a056df", "when": "in 1 hour"}, "intent": null}, "keep": false}, {"label": "Tomorrow morning", "action": "time", "call": {"tool": "move_reminder", "args": {"id": "716ea90670a056df", "when": "tomorrow at 9am"}, "intent": null}, "keep": false}, {"label": "Next week", "action": "time", "call": {"tool": "move_reminder", "args": {"id": "716ea90670a056df", "when": "next Monday"}, "intent": null}, "keep": false}], [{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["716ea90670a056df"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "716ea90670a056df"}, "intent": null}, "keep": true}]], "nonce": "3a76c6e0", "asks": {"tool": "move_reminder", "args": {"id": "716ea90670a056df"}, "intent": null}}');
INSERT INTO "message" VALUES(130,'d7484e3e2808fee7','a0520c850517b33b',1,'reply','remind me at 4pm','2027-03-11 00:01:00.000000','',0,'local:reminder-what:ee69a1b957f443ff','ee69a1b957f443ff',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(131,'d7484e3e2808fee7','a0520c850517b33b',0,'reply','What should I remind you of?','2027-03-11 00:01:00.000000','',0,NULL,'d88937caff191c65',130,NULL,NULL,'{"asks": {"tool": "set_reminder", "args": {"text": "", "when": "at 4pm", "reading": "{\"start\":\"2027-03-11T16:00:00+08:00\",\"has_time\":true,\"zone\":\"Asia/Shanghai\"}", "priority": null, "sort": "reminder", "missing": "text", "origin": 130}, "intent": null}}');
INSERT INTO "message" VALUES(132,'662195a05a055ea5','5c5862da49bb6f5b',1,'reply','remind me at 3pm to call the bank','2027-03-11 00:01:00.000000','',0,'local:reminder-all:6cd3b098167b6b99','6cd3b098167b6b99',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(133,'662195a05a055ea5','5c5862da49bb6f5b',0,'reply','⏰ call the bank · Thu, Mar 11 at 15:00','2027-03-11 00:01:00.000000','',0,NULL,'c6c373f0b2cd20c2',132,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["2e463ae72b80d3de"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "2e463ae72b80d3de"}, "intent": null}, "keep": true}]], "nonce": "95730308"}');
INSERT INTO "message" VALUES(134,'662195a05a055ea5','5c5862da49bb6f5b',1,'reply','remind me tomorrow to pay the rent','2027-03-11 00:01:00.000000','',0,'local:reminder-all:3aa22e65e8150752','3aa22e65e8150752',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(135,'662195a05a055ea5','5c5862da49bb6f5b',0,'reply','⏰ pay the rent · Fri, Mar 12','2027-03-11 00:01:00.000000','',0,NULL,'0f8695aef119a46f',134,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["6366f0a08b97454c"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "6366f0a08b97454c"}, "intent": null}, "keep": true}]], "nonce": "6472ab03"}');
INSERT INTO "message" VALUES(136,'662195a05a055ea5','5c5862da49bb6f5b',1,'reply','remind me tomorrow to pay the gas','2027-03-11 00:01:00.000000','',0,'local:reminder-all:558f71ec8327104c','558f71ec8327104c',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(137,'662195a05a055ea5','5c5862da49bb6f5b',0,'reply','⏰ pay the gas · Fri, Mar 12','2027-03-11 00:01:00.000000','',0,NULL,'bb55d4a094dbfb93',136,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["5a02769f4fe38010"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "5a02769f4fe38010"}, "intent": null}, "keep": true}]], "nonce": "799a696c"}');
INSERT INTO "message" VALUES(138,'662195a05a055ea5','5c5862da49bb6f5b',1,'reply','remind me tomorrow to pay the vet','2027-03-11 00:01:00.000000','',0,'local:reminder-all:2645947829f4c2c8','2645947829f4c2c8',NULL,NULL,'reminder.create','{"language": "en"}');
INSERT INTO "message" VALUES(139,'662195a05a055ea5','5c5862da49bb6f5b',0,'reply','⏰ pay the vet · Fri, Mar 12','2027-03-11 00:01:00.000000','',0,NULL,'be215cfbd9c9cf17',138,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["22ae9e40b119298c"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "22ae9e40b119298c"}, "intent": null}, "keep": true}]], "nonce": "de53ba81"}');
INSERT INTO "message" VALUES(140,'662195a05a055ea5','5c5862da49bb6f5b',1,'reply','cancel all my reminders','2027-03-11 00:01:00.000000','',0,'local:reminder-all:1c5d150f83399fc6','1c5d150f83399fc6',NULL,NULL,'reminder.cancel','{"language": "en"}');
INSERT INTO "message" VALUES(141,'662195a05a055ea5','5c5862da49bb6f5b',0,'reply','Cancelled 4 reminders:
• call the bank
• pay the rent
• pay the gas
• pay the vet','2027-03-11 00:01:00.000000','',0,NULL,'31a7230ad0be9d82',140,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_reminders", "args": {"states": [{"priority_named": false, "status": "open", "seconds_left": 0, "lead_seconds": 0, "due": "2027-03-11T07:00:00Z", "fired_at": null, "lead_clock": "", "text": "call the bank", "day": null, "unanswered": false, "rule": "", "alerts": 0, "nag_seconds": 0, "again": "", "after_done": "", "id": "2e463ae72b80d3de", "spent_rule": "", "again_at": null, "until_done": false, "priority": "P0", "words": "at 3pm", "armed": true, "anchor": "", "deadline": false, "paused": false, "anchor_state": "", "done_times": [], "waiting": []}, {"priority_named": false, "status": "open", "seconds_left": 0, "lead_seconds": 0, "due": null, "fired_at": null, "lead_clock": "", "text": "pay the rent", "day": "2027-03-12", "unanswered": false, "rule": "", "alerts": 0, "nag_seconds": 0, "again": "", "after_done": "", "id": "6366f0a08b97454c", "spent_rule": "", "again_at": null, "until_done": false, "priority": "P1", "words": "tomorrow", "armed": true, "anchor": "", "deadline": false, "paused": false, "anchor_state": "", "done_times": [], "waiting": []}, {"priority_named": false, "status": "open", "seconds_left": 0, "lead_seconds": 0, "due": null, "fired_at": null, "lead_clock": "", "text": "pay the gas", "day": "2027-03-12", "unanswered": false, "rule": "", "alerts": 0, "nag_seconds": 0, "again": "", "after_done": "", "id": "5a02769f4fe38010", "spent_rule": "", "again_at": null, "until_done": false, "priority": "P1", "words": "tomorrow", "armed": true, "anchor": "", "deadline": false, "paused": false, "anchor_state": "", "done_times": [], "waiting": []}, {"priority_named": false, "status": "open", "seconds_left": 0, "lead_seconds": 0, "due": null, "fired_at": null, "lead_clock": "", "text": "pay the vet", "day": "2027-03-12", "unanswered": false, "rule": "", "alerts": 0, "nag_seconds": 0, "again": "", "after_done": "", "id": "22ae9e40b119298c", "spent_rule": "", "again_at": null, "until_done": false, "priority": "P1", "words": "tomorrow", "armed": true, "anchor": "", "deadline": false, "paused": false, "anchor_state": "", "done_times": [], "waiting": []}]}, "intent": null}, "keep": false}]], "nonce": "fa8b9f28"}');
INSERT INTO "message" VALUES(142,'c81b6ed6dc1a298b','9c357dedb1155bcf',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:reminder-done:c1a8e79f48193079','c1a8e79f48193079',NULL,NULL,NULL,'{"language": "en", "press": "95.9f6227c3.0"}');
INSERT INTO "message" VALUES(143,'c81b6ed6dc1a298b','9c357dedb1155bcf',0,'edit','✓ Done: call the bank','2027-03-11 00:01:00.000000','',0,NULL,'',142,95,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_reminders", "args": {"states": [{"priority_named": false, "status": "open", "seconds_left": 0, "lead_seconds": 0, "due": "2027-03-11T00:00:00Z", "fired_at": "2027-03-11T00:00:00Z", "lead_clock": "", "text": "call the bank", "day": null, "unanswered": true, "rule": "", "alerts": 0, "nag_seconds": 0, "again": "", "after_done": "", "id": "fc849cb9a730686e", "spent_rule": "", "again_at": null, "until_done": false, "priority": "P0", "words": "tomorrow at 8am", "armed": false, "anchor": "", "deadline": false, "paused": false, "anchor_state": "", "done_times": [], "waiting": [{"kind": "", "nudge": false, "release_at": "2027-03-12T00:00:00Z", "priority": "P3", "account_id": "", "text": "", "project": "", "ref": "reminder:fc849cb9a730686e", "reason": "", "buttons": [], "due": "2027-03-11T16:00:00Z", "whole_day": false, "undated": true, "held": false, "fixed": false, "marked": false, "late": false}]}]}, "intent": null}, "keep": false}]], "nonce": "99ce49df"}');
INSERT INTO "message" VALUES(144,'b88cc793368a7511','f2127f6711124a23',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:digest-settled:237afac118a813ad','237afac118a813ad',NULL,NULL,NULL,'{"language": "en", "press": "100.20273a3e.6"}');
INSERT INTO "message" VALUES(145,'b88cc793368a7511','f2127f6711124a23',0,'edit','Thu, Mar 11

Today
1. ✓ pay the rent
2. ✓ pay the gas
3. ✓ pay the vet

Marked 3 as done.','2027-03-11 00:01:00.000000','',0,NULL,'',144,100,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "unsettle_digest", "args": {"id": "e15f337593c08176", "page": 0, "refs": ["reminder:7d90fa67eee36aa6", "reminder:3fd35b2c52862dbb", "reminder:209c8633bb51d177"], "undos": [{"tool": "restore_reminders", "args": {"states": [{"priority_named": false, "status": "open", "seconds_left": 0, "lead_seconds": 0, "due": null, "fired_at": "2027-03-10T16:00:00Z", "lead_clock": "", "text": "pay the rent", "day": "2027-03-11", "unanswered": true, "rule": "", "alerts": 0, "nag_seconds": 0, "again": "afternoon", "after_done": "", "id": "7d90fa67eee36aa6", "spent_rule": "", "again_at": "2027-03-11T06:00:00Z", "until_done": false, "priority": "P1", "words": "tomorrow", "armed": false, "anchor": "", "deadline": false, "paused": false, "anchor_state": "", "done_times": [], "waiting": [{"kind": "", "nudge": false, "release_at": "2027-03-12T00:00:00Z", "priority": "P3", "account_id": "", "text": "", "project": "", "ref": "reminder:7d90fa67eee36aa6", "reason": "", "buttons": [], "due": "2027-03-11T16:00:00Z", "whole_day": false, "undated": true, "held": false, "fixed": false, "marked": false, "late": false}]}]}, "intent": null}, {"tool": "restore_reminders", "args": {"states": [{"priority_named": false, "status": "open", "seconds_left": 0, "lead_seconds": 0, "due": null, "fired_at": "2027-03-10T16:00:00Z", "lead_clock": "", "text": "pay the gas", "day": "2027-03-11", "unanswered": true, "rule": "", "alerts": 0, "nag_seconds": 0, "again": "afternoon", "after_done": "", "id": "3fd35b2c52862dbb", "spent_rule": "", "again_at": "2027-03-11T06:00:00Z", "until_done": false, "priority": "P1", "words": "tomorrow", "armed": false, "anchor": "", "deadline": false, "paused": false, "anchor_state": "", "done_times": [], "waiting": [{"kind": "", "nudge": false, "release_at": "2027-03-12T00:00:00Z", "priority": "P3", "account_id": "", "text": "", "project": "", "ref": "reminder:3fd35b2c52862dbb", "reason": "", "buttons": [], "due": "2027-03-11T16:00:00Z", "whole_day": false, "undated": true, "held": false, "fixed": false, "marked": false, "late": false}]}]}, "intent": null}, {"tool": "restore_reminders", "args": {"states": [{"priority_named": false, "status": "open", "seconds_left": 0, "lead_seconds": 0, "due": null, "fired_at": "2027-03-10T16:00:00Z", "lead_clock": "", "text": "pay the vet", "day": "2027-03-11", "unanswered": true, "rule": "", "alerts": 0, "nag_seconds": 0, "again": "afternoon", "after_done": "", "id": "209c8633bb51d177", "spent_rule": "", "again_at": "2027-03-11T06:00:00Z", "until_done": false, "priority": "P1", "words": "tomorrow", "armed": false, "anchor": "", "deadline": false, "paused": false, "anchor_state": "", "done_times": [], "waiting": [{"kind": "", "nudge": false, "release_at": "2027-03-12T00:00:00Z", "priority": "P3", "account_id": "", "text": "", "project": "", "ref": "reminder:209c8633bb51d177", "reason": "", "buttons": [], "due": "2027-03-11T16:00:00Z", "whole_day": false, "undated": true, "held": false, "fixed": false, "marked": false, "late": false}]}]}, "intent": null}]}, "intent": null}, "keep": false}]], "nonce": "c393d85d"}');
INSERT INTO "message" VALUES(146,'06d05321076e5e63','eaade2469da11d86',1,'reply','/focus 2h','2027-03-11 00:01:00.000000','',0,'local:focus:caf2910f9d925b4c','caf2910f9d925b4c',NULL,NULL,'focus','{"language": "en"}');
INSERT INTO "message" VALUES(147,'06d05321076e5e63','eaade2469da11d86',0,'reply','Focus until 10:01. Reminders for a set time still come; the rest waits until then.','2027-03-11 00:01:00.000000','',0,NULL,'4a29327b9a78dd6e',146,NULL,NULL,'{"choices": [[{"label": "End focus", "action": "undo", "call": {"tool": "set_focus", "args": {"until": "off"}, "intent": null}, "keep": false}]], "nonce": "d0dcd326"}');
INSERT INTO "message" VALUES(148,'af26c89d3f7432cc','19ee27fab070e725',1,'reply','/quiet 23:00-07:00','2027-03-11 00:01:00.000000','',0,'local:quiet:bb8971d539c96713','bb8971d539c96713',NULL,NULL,'quiet','{"language": "en"}');
INSERT INTO "message" VALUES(149,'af26c89d3f7432cc','19ee27fab070e725',0,'reply','Quiet hours are 23:00–07:00. Only reminders for a set time come through; the rest waits until 07:00.','2027-03-11 00:01:00.000000','',0,NULL,'c2e150bdecaf03fb',148,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "set_quiet_hours", "args": {"hours": "22:00-08:00"}, "intent": null}, "keep": false}]], "nonce": "6d9696b6"}');
INSERT INTO "message" VALUES(150,'63ab06716f6d5fa1','9ea9bf7f5cac3264',1,'reply','add milk, eggs and bread to groceries','2027-03-11 00:01:00.000000','',0,'local:list-added:a4371ecbfedf68da','a4371ecbfedf68da',NULL,NULL,'list.add','{"language": "en"}');
INSERT INTO "message" VALUES(151,'63ab06716f6d5fa1','9ea9bf7f5cac3264',0,'reply','Added: milk, eggs, bread
Groceries: 3 items','2027-03-11 00:01:00.000000','',0,NULL,'d1fc9530d8127a57',150,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_items", "args": {"name": "shopping", "ids": [1, 2, 3]}, "intent": null}, "keep": false}, {"label": "Show list", "action": "open", "call": {"tool": "show_list", "args": {"name": "shopping"}, "intent": null}, "keep": true}]], "nonce": "eb62e3f6"}');
INSERT INTO "message" VALUES(152,'ef03e3e27d392832','fe4485d76363c1fc',1,'reply','add milk, eggs and bread to groceries','2027-03-11 00:01:00.000000','',0,'local:list-ticked:86d15af6152be796','86d15af6152be796',NULL,NULL,'list.add','{"language": "en"}');
INSERT INTO "message" VALUES(153,'ef03e3e27d392832','fe4485d76363c1fc',0,'reply','Added: milk, eggs, bread
Groceries: 3 items','2027-03-11 00:01:00.000000','',0,NULL,'56f9a02b0f6e78c8',152,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_items", "args": {"name": "shopping", "ids": [4, 5, 6]}, "intent": null}, "keep": false}, {"label": "Show list", "action": "open", "call": {"tool": "show_list", "args": {"name": "shopping"}, "intent": null}, "keep": true}]], "nonce": "a9135d04"}');
INSERT INTO "message" VALUES(154,'ef03e3e27d392832','fe4485d76363c1fc',1,'reply','got the milk','2027-03-11 00:01:00.000000','',0,'local:list-ticked:d4a4c00f49aea95a','d4a4c00f49aea95a',NULL,NULL,'list.tick','{"language": "en"}');
INSERT INTO "message" VALUES(155,'ef03e3e27d392832','fe4485d76363c1fc',0,'reply','✓ milk
Groceries: 2 items','2027-03-11 00:01:00.000000','',0,NULL,'eb30187601459b57',154,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "tick_items", "args": {"ids": [4], "page": 0, "done": false}, "intent": null}, "keep": false}, {"label": "Show list", "action": "open", "call": {"tool": "show_list", "args": {"name": "shopping"}, "intent": null}, "keep": true}]], "nonce": "35e9f0d3"}');
INSERT INTO "message" VALUES(156,'ae5121c131714e32','330eba3131e0429a',1,'reply','remember that the spare key is with Priya','2027-03-11 00:01:00.000000','',0,'local:memory-kept:c0581c9008a5fbbd','c0581c9008a5fbbd',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(157,'ae5121c131714e32','330eba3131e0429a',0,'reply','Remembered: the spare key is with Priya','2027-03-11 00:01:00.000000','',0,NULL,'ee6c9d56940731a5',156,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"a6f13e5044e0ecba": 1}}, "intent": null}, "keep": false}]], "nonce": "d8325ef7"}');
INSERT INTO "message" VALUES(158,'28cce63dfc88777c','6af5d467c2bcf413',1,'reply','remember that I have a dentist appointment on Friday at 3pm','2027-03-11 00:01:00.000000','',0,'local:memory-dated:34dfaa5f193d399e','34dfaa5f193d399e',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(159,'28cce63dfc88777c','6af5d467c2bcf413',0,'reply','Remembered: I have a dentist appointment on Friday at 3pm','2027-03-11 00:01:00.000000','',0,NULL,'3af5ae31acf02498',158,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"876700bfc29348ba": 1}}, "intent": null}, "keep": false}, {"label": "Remind me", "action": "remind", "call": {"tool": "create_reminder", "args": {"text": "I have a dentist appointment on Friday at 3pm"}, "intent": null}, "keep": true}]], "nonce": "4c1f3e72"}');
INSERT INTO "message" VALUES(160,'53e9ba88e3fe5cfd','99a36bcbbcec4dba',1,'reply','护照放进蓝色抽屉了','2027-03-11 00:01:00.000000','',0,'local:memory-offered:2a413980ed74097f','2a413980ed74097f',NULL,NULL,'memory.remember','{"language": "zh"}');
INSERT INTO "message" VALUES(161,'53e9ba88e3fe5cfd','99a36bcbbcec4dba',0,'reply','记住了：护照放进蓝色抽屉了','2027-03-11 00:01:00.000000','',0,NULL,'d03f929209d32f44',160,NULL,NULL,'{"choices": [[{"label": "撤销", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"262ddb2bb2a92931": 1}}, "intent": null}, "keep": false}]], "nonce": "67f20f00"}');
INSERT INTO "message" VALUES(162,'d5d95bd65756d797','5fb2ef15ce2f8183',1,'reply','remember that the spare key is with Priya','2027-03-11 00:01:00.000000','',0,'local:memory-corrected:77866bfe25a3531d','77866bfe25a3531d',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(163,'d5d95bd65756d797','5fb2ef15ce2f8183',0,'reply','Remembered: the spare key is with Priya','2027-03-11 00:01:00.000000','',0,NULL,'1cb33f8a06eba037',162,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"8aa6e1deedbc0028": 1}}, "intent": null}, "keep": false}]], "nonce": "a3501aed"}');
INSERT INTO "message" VALUES(164,'d5d95bd65756d797','5fb2ef15ce2f8183',1,'reply','actually the spare key is with Sam now','2027-03-11 00:01:00.000000','',0,'local:memory-corrected:90bf10513cc2eb6f','90bf10513cc2eb6f',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(165,'d5d95bd65756d797','5fb2ef15ce2f8183',0,'reply','Updated: the spare key is with Sam now
Before: the spare key is with Priya','2027-03-11 00:01:00.000000','',0,NULL,'c6f800de7583ea30',164,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"3797529025206ee1": 2}}, "intent": null}, "keep": false}, {"label": "Keep both", "action": "add", "call": {"tool": "keep_memory", "args": {"id": "3797529025206ee1", "both": true}, "intent": null}, "keep": false}]], "nonce": "a59f9f53"}');
INSERT INTO "message" VALUES(166,'49770492cab28a4f','780487c457560ecd',1,'reply','remember my dentist is Dr Lee','2027-03-11 00:01:00.000000','',0,'local:memory-conflict:cbb00dd2b6b22c2e','cbb00dd2b6b22c2e',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(167,'49770492cab28a4f','780487c457560ecd',0,'reply','Remembered: my dentist is Dr Lee','2027-03-11 00:01:00.000000','',0,NULL,'06505d18c2a8fafc',166,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"be49eaf4d85b90d9": 1}}, "intent": null}, "keep": false}]], "nonce": "16eefc39"}');
INSERT INTO "message" VALUES(168,'49770492cab28a4f','780487c457560ecd',1,'reply','remember my dentist is Dr Novak','2027-03-11 00:01:00.000000','',0,'local:memory-conflict:d54ef4a99dcabba3','d54ef4a99dcabba3',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(169,'49770492cab28a4f','780487c457560ecd',0,'reply','Remembered: my dentist is Dr Novak

Does it replace this, or add to it?
• my dentist is Dr Lee','2027-03-11 00:01:00.000000','',0,NULL,'c2a17401ed4105e1',168,NULL,NULL,'{"choices": [[{"label": "Replace", "action": "replace", "call": {"tool": "replace_memory", "args": {"id": "bd148d53b4d53167", "old": "be49eaf4d85b90d9"}, "intent": null}, "keep": false}, {"label": "Keep both", "action": "add", "call": {"tool": "keep_memory", "args": {"id": "bd148d53b4d53167", "both": true}, "intent": null}, "keep": false}], [{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"bd148d53b4d53167": 2}}, "intent": null}, "keep": false}]], "nonce": "60175cd7"}');
INSERT INTO "message" VALUES(170,'b227b290d659c9d6','52f140bfb6984229',1,'reply','remember: the wifi password is swordfish1!','2027-03-11 00:01:00.000000','',0,'local:memory-secret:49257bc2569a9d61','49257bc2569a9d61',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(171,'b227b290d659c9d6','52f140bfb6984229',0,'reply','That looks like a password or a key, so I haven''t kept it yet. Memories are stored unencrypted and can be sent to the chat model. A password manager is safer.','2027-03-11 00:01:00.000000','',0,NULL,'63cf5272d390ace0',170,NULL,NULL,'{"choices": [[{"label": "Keep anyway", "action": "confirm", "call": {"tool": "remember", "args": {"content": "the wifi password is swordfish1!", "author": "", "link": "", "outside": false, "replaces": "", "origin": 170, "warned": true}, "intent": null}, "keep": false}, {"label": "Don''t keep", "action": "reject", "call": {"tool": "drop_secret", "args": {"content": "the wifi password is swordfish1!", "origin": 170}, "intent": null}, "keep": false}]], "nonce": "f3fcc057"}');
INSERT INTO "message" VALUES(172,'092e50fa11bffc5b','12f5dd7fde4703d6',1,'reply','remember that box b is full','2027-03-11 00:01:00.000000','',0,'local:memory-list:fd6340ff918cd5db','fd6340ff918cd5db',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(173,'092e50fa11bffc5b','12f5dd7fde4703d6',0,'reply','Remembered: box b is full','2027-03-11 00:01:00.000000','',0,NULL,'a9fcf6ea71141193',172,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"ebe73779eec9a9e7": 1}}, "intent": null}, "keep": false}]], "nonce": "0f4ab955"}');
INSERT INTO "message" VALUES(174,'092e50fa11bffc5b','12f5dd7fde4703d6',1,'reply','remember that box c is full','2027-03-11 00:01:00.000000','',0,'local:memory-list:e934e48e45529edf','e934e48e45529edf',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(175,'092e50fa11bffc5b','12f5dd7fde4703d6',0,'reply','Remembered: box c is full','2027-03-11 00:01:00.000000','',0,NULL,'1c040b654c21b0fa',174,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"52f65a01483f1bf7": 2}}, "intent": null}, "keep": false}]], "nonce": "a01b54de"}');
INSERT INTO "message" VALUES(176,'092e50fa11bffc5b','12f5dd7fde4703d6',1,'reply','remember that box d is full','2027-03-11 00:01:00.000000','',0,'local:memory-list:1fdc667e65addccd','1fdc667e65addccd',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(177,'092e50fa11bffc5b','12f5dd7fde4703d6',0,'reply','Remembered: box d is full','2027-03-11 00:01:00.000000','',0,NULL,'8468bb378f6a5e82',176,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"a21ed9053724cac2": 3}}, "intent": null}, "keep": false}]], "nonce": "9d00806a"}');
INSERT INTO "message" VALUES(178,'092e50fa11bffc5b','12f5dd7fde4703d6',1,'reply','remember that box e is full','2027-03-11 00:01:00.000000','',0,'local:memory-list:7c0983fb8d35e908','7c0983fb8d35e908',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(179,'092e50fa11bffc5b','12f5dd7fde4703d6',0,'reply','Remembered: box e is full','2027-03-11 00:01:00.000000','',0,NULL,'687034a14c7ee241',178,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"5fc9e6864d4806cc": 4}}, "intent": null}, "keep": false}]], "nonce": "f6569c8b"}');
INSERT INTO "message" VALUES(180,'092e50fa11bffc5b','12f5dd7fde4703d6',1,'reply','remember that box f is full','2027-03-11 00:01:00.000000','',0,'local:memory-list:f0b04a2effc948d7','f0b04a2effc948d7',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(181,'092e50fa11bffc5b','12f5dd7fde4703d6',0,'reply','Remembered: box f is full','2027-03-11 00:01:00.000000','',0,NULL,'d92ac14d474b2656',180,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"abd06e26724f447a": 5}}, "intent": null}, "keep": false}]], "nonce": "91a79a0c"}');
INSERT INTO "message" VALUES(182,'092e50fa11bffc5b','12f5dd7fde4703d6',1,'reply','remember that box g is full','2027-03-11 00:01:00.000000','',0,'local:memory-list:cab5cc3f12f90817','cab5cc3f12f90817',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(183,'092e50fa11bffc5b','12f5dd7fde4703d6',0,'reply','Remembered: box g is full','2027-03-11 00:01:00.000000','',0,NULL,'f24e23527a0de5a2',182,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"d58812df2955fb4e": 6}}, "intent": null}, "keep": false}]], "nonce": "5682d316"}');
INSERT INTO "message" VALUES(184,'092e50fa11bffc5b','12f5dd7fde4703d6',1,'reply','remember that box h is full','2027-03-11 00:01:00.000000','',0,'local:memory-list:5d085c4cd74c7e80','5d085c4cd74c7e80',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(185,'092e50fa11bffc5b','12f5dd7fde4703d6',0,'reply','Remembered: box h is full','2027-03-11 00:01:00.000000','',0,NULL,'13c2a34e3c13bab8',184,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"fe3e611a6dabb629": 7}}, "intent": null}, "keep": false}]], "nonce": "ece5fd3c"}');
INSERT INTO "message" VALUES(186,'092e50fa11bffc5b','12f5dd7fde4703d6',1,'reply','remember that box j is full','2027-03-11 00:01:00.000000','',0,'local:memory-list:9c1f4571d71b2470','9c1f4571d71b2470',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(187,'092e50fa11bffc5b','12f5dd7fde4703d6',0,'reply','Remembered: box j is full','2027-03-11 00:01:00.000000','',0,NULL,'11c3d9b106b911da',186,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"de8873b266532900": 8}}, "intent": null}, "keep": false}]], "nonce": "88dc9fbf"}');
INSERT INTO "message" VALUES(188,'092e50fa11bffc5b','12f5dd7fde4703d6',1,'reply','remember that box k is full','2027-03-11 00:01:00.000000','',0,'local:memory-list:0218fbea48984769','0218fbea48984769',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(189,'092e50fa11bffc5b','12f5dd7fde4703d6',0,'reply','Remembered: box k is full','2027-03-11 00:01:00.000000','',0,NULL,'110a65619a79f994',188,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"7b8ecc41ff90edb2": 9}}, "intent": null}, "keep": false}]], "nonce": "a0dcd0d0"}');
INSERT INTO "message" VALUES(190,'092e50fa11bffc5b','12f5dd7fde4703d6',1,'reply','remember that box l is full','2027-03-11 00:01:00.000000','',0,'local:memory-list:213e565ff4645564','213e565ff4645564',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(191,'092e50fa11bffc5b','12f5dd7fde4703d6',0,'reply','Remembered: box l is full','2027-03-11 00:01:00.000000','',0,NULL,'f3ffc7ecb851f06e',190,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"66afa6138c1d58c4": 10}}, "intent": null}, "keep": false}]], "nonce": "bccb58fa"}');
INSERT INTO "message" VALUES(192,'092e50fa11bffc5b','12f5dd7fde4703d6',1,'reply','remember that box m is full','2027-03-11 00:01:00.000000','',0,'local:memory-list:a27af893d3e3d0a5','a27af893d3e3d0a5',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(193,'092e50fa11bffc5b','12f5dd7fde4703d6',0,'reply','Remembered: box m is full','2027-03-11 00:01:00.000000','',0,NULL,'6058f5e72e829430',192,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"8972cfebd41fc0ff": 11}}, "intent": null}, "keep": false}]], "nonce": "152c530b"}');
INSERT INTO "message" VALUES(194,'092e50fa11bffc5b','12f5dd7fde4703d6',1,'reply','remember that box n is full','2027-03-11 00:01:00.000000','',0,'local:memory-list:05030adbd86d5315','05030adbd86d5315',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(195,'092e50fa11bffc5b','12f5dd7fde4703d6',0,'reply','Remembered: box n is full','2027-03-11 00:01:00.000000','',0,NULL,'8f97c7629719e7c8',194,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"d3648c40e6898594": 12}}, "intent": null}, "keep": false}]], "nonce": "86af3a17"}');
INSERT INTO "message" VALUES(196,'092e50fa11bffc5b','12f5dd7fde4703d6',1,'reply','/memories','2027-03-11 00:01:00.000000','',0,'local:memory-list:951be0fbb87fa3cc','951be0fbb87fa3cc',NULL,NULL,'memory.list','{"language": "en"}');
INSERT INTO "message" VALUES(197,'092e50fa11bffc5b','12f5dd7fde4703d6',0,'reply','I remember 12 things, newest first:
1. box n is full (Thu, Mar 11)
2. box m is full (Thu, Mar 11)
3. box l is full (Thu, Mar 11)
4. box k is full (Thu, Mar 11)
5. box j is full (Thu, Mar 11)
6. box h is full (Thu, Mar 11)
7. box g is full (Thu, Mar 11)
8. box f is full (Thu, Mar 11)
9. box e is full (Thu, Mar 11)
10. box d is full (Thu, Mar 11)

Press a number to edit or erase.','2027-03-11 00:01:00.000000','',0,NULL,'9017ee1af09bb2d5',196,NULL,NULL,'{"choices": [[{"label": "1", "action": "open", "call": {"tool": "show_memory", "args": {"id": "d3648c40e6898594"}, "intent": null}, "keep": true}, {"label": "2", "action": "open", "call": {"tool": "show_memory", "args": {"id": "8972cfebd41fc0ff"}, "intent": null}, "keep": true}, {"label": "3", "action": "open", "call": {"tool": "show_memory", "args": {"id": "66afa6138c1d58c4"}, "intent": null}, "keep": true}, {"label": "4", "action": "open", "call": {"tool": "show_memory", "args": {"id": "7b8ecc41ff90edb2"}, "intent": null}, "keep": true}, {"label": "5", "action": "open", "call": {"tool": "show_memory", "args": {"id": "de8873b266532900"}, "intent": null}, "keep": true}], [{"label": "6", "action": "open", "call": {"tool": "show_memory", "args": {"id": "fe3e611a6dabb629"}, "intent": null}, "keep": true}, {"label": "7", "action": "open", "call": {"tool": "show_memory", "args": {"id": "d58812df2955fb4e"}, "intent": null}, "keep": true}, {"label": "8", "action": "open", "call": {"tool": "show_memory", "args": {"id": "abd06e26724f447a"}, "intent": null}, "keep": true}, {"label": "9", "action": "open", "call": {"tool": "show_memory", "args": {"id": "5fc9e6864d4806cc"}, "intent": null}, "keep": true}, {"label": "10", "action": "open", "call": {"tool": "show_memory", "args": {"id": "a21ed9053724cac2"}, "intent": null}, "keep": true}], [{"label": "More ›", "action": "next", "call": {"tool": "list_memories", "args": {"page": 2, "only": null, "during": ""}, "intent": null}, "keep": false}]], "nonce": "f5e88c69"}');
INSERT INTO "message" VALUES(198,'1750937140a65888','973d94595b758f55',1,'reply','remember that the spare key is with Priya','2027-03-11 00:01:00.000000','',0,'local:memory-shown:b7c10b6f9cd7f74f','b7c10b6f9cd7f74f',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(199,'1750937140a65888','973d94595b758f55',0,'reply','Remembered: the spare key is with Priya','2027-03-11 00:01:00.000000','',0,NULL,'9f0aee11c26b683a',198,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"c5b9268d91b25d58": 1}}, "intent": null}, "keep": false}]], "nonce": "8c57f64c"}');
INSERT INTO "message" VALUES(200,'1750937140a65888','973d94595b758f55',1,'reply','/memories','2027-03-11 00:01:00.000000','',0,'local:memory-shown:77c0568604a6de8e','77c0568604a6de8e',NULL,NULL,'memory.list','{"language": "en"}');
INSERT INTO "message" VALUES(201,'1750937140a65888','973d94595b758f55',0,'reply','I remember one thing:
1. the spare key is with Priya (Thu, Mar 11)

Press a number to edit or erase.','2027-03-11 00:01:00.000000','',0,NULL,'5617d6e88bceb47a',200,NULL,NULL,'{"choices": [[{"label": "1", "action": "open", "call": {"tool": "show_memory", "args": {"id": "c5b9268d91b25d58"}, "intent": null}, "keep": true}]], "nonce": "7c6a2b78"}');
INSERT INTO "message" VALUES(202,'1750937140a65888','973d94595b758f55',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:memory-shown:4bba1b073cf9e851','4bba1b073cf9e851',NULL,NULL,NULL,'{"language": "en", "press": "201.7c6a2b78.0"}');
INSERT INTO "message" VALUES(203,'1750937140a65888','973d94595b758f55',0,'reply','the spare key is with Priya
Fact, Thu, Mar 11','2027-03-11 00:01:00.000000','',0,NULL,'4a35a9afa2ede0cf',202,NULL,NULL,'{"choices": [[{"label": "Edit", "action": "edit", "call": {"tool": "ask_for_edit", "args": {"id": "c5b9268d91b25d58"}, "intent": null}, "keep": false}, {"label": "Don''t use", "action": "retire", "call": {"tool": "retire_memory", "args": {"id": "c5b9268d91b25d58"}, "intent": null}, "keep": false}, {"label": "Forget", "action": "forget", "call": {"tool": "erase_memories", "args": {"ids": ["c5b9268d91b25d58"], "messages": []}, "intent": null}, "keep": true}]], "nonce": "ccae109d"}');
INSERT INTO "message" VALUES(204,'2d4437b9761e077b','7e887847eb989bab',1,'reply','remember that the spare key is with Priya','2027-03-11 00:01:00.000000','',0,'local:memory-edit:98c1fe3beb1deb4b','98c1fe3beb1deb4b',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(205,'2d4437b9761e077b','7e887847eb989bab',0,'reply','Remembered: the spare key is with Priya','2027-03-11 00:01:00.000000','',0,NULL,'1391a5b8881635b7',204,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"0478be9672e639fc": 1}}, "intent": null}, "keep": false}]], "nonce": "390806f9"}');
INSERT INTO "message" VALUES(206,'2d4437b9761e077b','7e887847eb989bab',1,'reply','/memories','2027-03-11 00:01:00.000000','',0,'local:memory-edit:0d74c5cb50d31125','0d74c5cb50d31125',NULL,NULL,'memory.list','{"language": "en"}');
INSERT INTO "message" VALUES(207,'2d4437b9761e077b','7e887847eb989bab',0,'reply','I remember one thing:
1. the spare key is with Priya (Thu, Mar 11)

Press a number to edit or erase.','2027-03-11 00:01:00.000000','',0,NULL,'9b819c63fd7719bb',206,NULL,NULL,'{"choices": [[{"label": "1", "action": "open", "call": {"tool": "show_memory", "args": {"id": "0478be9672e639fc"}, "intent": null}, "keep": true}]], "nonce": "30d9b952"}');
INSERT INTO "message" VALUES(208,'2d4437b9761e077b','7e887847eb989bab',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:memory-edit:0dd0a62b9becf782','0dd0a62b9becf782',NULL,NULL,NULL,'{"language": "en", "press": "207.30d9b952.0"}');
INSERT INTO "message" VALUES(209,'2d4437b9761e077b','7e887847eb989bab',0,'reply','the spare key is with Priya
Fact, Thu, Mar 11','2027-03-11 00:01:00.000000','',0,NULL,'8f8f5bfce2d9e402',208,NULL,NULL,'{"choices": [[{"label": "Edit", "action": "edit", "call": {"tool": "ask_for_edit", "args": {"id": "0478be9672e639fc"}, "intent": null}, "keep": false}, {"label": "Don''t use", "action": "retire", "call": {"tool": "retire_memory", "args": {"id": "0478be9672e639fc"}, "intent": null}, "keep": false}, {"label": "Forget", "action": "forget", "call": {"tool": "erase_memories", "args": {"ids": ["0478be9672e639fc"], "messages": []}, "intent": null}, "keep": true}]], "nonce": "c059d13b", "spent": {"0": 210}}');
INSERT INTO "message" VALUES(210,'2d4437b9761e077b','7e887847eb989bab',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:memory-edit:8eb1344880a1fe59','8eb1344880a1fe59',NULL,NULL,NULL,'{"language": "en", "press": "209.c059d13b.0"}');
INSERT INTO "message" VALUES(211,'2d4437b9761e077b','7e887847eb989bab',0,'edit','Send the new wording for:
the spare key is with Priya','2027-03-11 00:01:00.000000','',0,NULL,'',210,209,NULL,'{"asks": {"tool": "remember", "args": {"replaces": "0478be9672e639fc"}, "intent": null}}');
INSERT INTO "message" VALUES(212,'2c90a24a927a9ed7','3e6c0cf50d82a928',1,'reply','remember that the spare key is with Priya','2027-03-11 00:01:00.000000','',0,'local:memory-forget:4b6bb79970d2fb32','4b6bb79970d2fb32',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(213,'2c90a24a927a9ed7','3e6c0cf50d82a928',0,'reply','Remembered: the spare key is with Priya','2027-03-11 00:01:00.000000','',0,NULL,'c623d1acf15ed895',212,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"a6bf325b7eb2e551": 1}}, "intent": null}, "keep": false}]], "nonce": "d565ba14"}');
INSERT INTO "message" VALUES(214,'2c90a24a927a9ed7','3e6c0cf50d82a928',1,'reply','/forget spare key','2027-03-11 00:01:00.000000','',0,'local:memory-forget:a01ae8850a8a5bcd','a01ae8850a8a5bcd',NULL,NULL,'memory.forget','{"language": "en"}');
INSERT INTO "message" VALUES(215,'2c90a24a927a9ed7','3e6c0cf50d82a928',0,'reply','Forget this for good?

• the spare key is with Priya

My copies of the messages that held it go too.

I can''t reach this chat''s own history, or any backups.','2027-03-11 00:01:00.000000','',0,NULL,'0c7716ce9edbbf74',214,NULL,NULL,'{"choices": [[{"label": "Confirm", "action": "confirm", "call": {"tool": "decide", "args": {"approval": "3dd3e4c68c97cbb6", "yes": true}, "intent": null}, "keep": false}, {"label": "Cancel", "action": "reject", "call": {"tool": "decide", "args": {"approval": "3dd3e4c68c97cbb6", "yes": false}, "intent": null}, "keep": false}]], "nonce": "a2372a20"}');
INSERT INTO "message" VALUES(216,'b3ca1a6a6002f681','1e979b90e607c69b',1,'reply','/project Garden','2027-03-11 00:01:00.000000','',0,'local:project-new:90110d7eca242436','90110d7eca242436',NULL,NULL,'project','{"language": "en"}');
INSERT INTO "message" VALUES(217,'b3ca1a6a6002f681','1e979b90e607c69b',0,'reply','New project: Garden. What you tell me now stays in it. /project none leaves it.','2027-03-11 00:01:00.000000','Garden',0,NULL,'1775ffcbeaf4a766',216,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "drop_project", "args": {"name": "Garden", "back": ""}, "intent": null}, "keep": false}]], "nonce": "a4405a6b"}');
INSERT INTO "message" VALUES(218,'e6b3c81a11cfacc4','a4cdef3da0dd77a8',1,'reply','/project Garden','2027-03-11 00:01:00.000000','',0,'local:project-list:a278e3a0c9b24018','a278e3a0c9b24018',NULL,NULL,'project','{"language": "en"}');
INSERT INTO "message" VALUES(219,'e6b3c81a11cfacc4','a4cdef3da0dd77a8',0,'reply','New project: Garden. What you tell me now stays in it. /project none leaves it.','2027-03-11 00:01:00.000000','Garden',0,NULL,'e41cb2a07f218df1',218,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "drop_project", "args": {"name": "Garden", "back": ""}, "intent": null}, "keep": false}]], "nonce": "c2040dae"}');
INSERT INTO "message" VALUES(220,'e6b3c81a11cfacc4','a4cdef3da0dd77a8',1,'reply','/project Work','2027-03-11 00:01:00.000000','Garden',0,'local:project-list:8a7107a01af86296','8a7107a01af86296',NULL,NULL,'project','{"language": "en"}');
INSERT INTO "message" VALUES(221,'e6b3c81a11cfacc4','a4cdef3da0dd77a8',0,'reply','New project: Work. What you tell me now stays in it. /project none leaves it.','2027-03-11 00:01:00.000000','Work',0,NULL,'d626a54f2f63bf33',220,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "drop_project", "args": {"name": "Work", "back": "Garden"}, "intent": null}, "keep": false}]], "nonce": "89791f24"}');
INSERT INTO "message" VALUES(222,'e6b3c81a11cfacc4','a4cdef3da0dd77a8',1,'reply','/project','2027-03-11 00:01:00.000000','Work',0,'local:project-list:fa6f996c9c550625','fa6f996c9c550625',NULL,NULL,'project','{"language": "en"}');
INSERT INTO "message" VALUES(223,'e6b3c81a11cfacc4','a4cdef3da0dd77a8',0,'reply','You are in Work.
Projects: Garden, Work','2027-03-11 00:01:00.000000','Work',0,NULL,'f88cfe61f6566955',222,NULL,NULL,'{"choices": [[{"label": "Garden", "action": "project", "call": {"tool": "switch_project", "args": {"name": "Garden"}, "intent": "project"}, "keep": false}, {"label": "No project", "action": "project", "call": {"tool": "switch_project", "args": {"name": ""}, "intent": "project"}, "keep": false}]], "nonce": "90826b76"}');
INSERT INTO "message" VALUES(224,'4cc7bfa7e3285b3b','66ee5e713b027481',1,'reply','/project Garden','2027-03-11 00:01:00.000000','',0,'local:project-kept:a858848bb54c07d3','a858848bb54c07d3',NULL,NULL,'project','{"language": "en"}');
INSERT INTO "message" VALUES(225,'4cc7bfa7e3285b3b','66ee5e713b027481',0,'reply','New project: Garden. What you tell me now stays in it. /project none leaves it.','2027-03-11 00:01:00.000000','Garden',0,NULL,'0eccd96845f1d0a4',224,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "drop_project", "args": {"name": "Garden", "back": ""}, "intent": null}, "keep": false}]], "nonce": "670ff05d"}');
INSERT INTO "message" VALUES(226,'4cc7bfa7e3285b3b','66ee5e713b027481',1,'reply','remember that the spare key is with Priya','2027-03-11 00:01:00.000000','Garden',0,'local:project-kept:05e9d62d5f0afee8','05e9d62d5f0afee8',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(227,'4cc7bfa7e3285b3b','66ee5e713b027481',0,'reply','Remembered: the spare key is with Priya
Project: Garden','2027-03-11 00:01:00.000000','Garden',0,NULL,'777c3ba01b442bcf',226,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"9a38448f1c793ffd": 1}}, "intent": null}, "keep": false}, {"label": "Move", "action": "move", "call": {"tool": "choose_project", "args": {"ref": "memory:9a38448f1c793ffd", "project": "Garden"}, "intent": null}, "keep": true}]], "nonce": "81d96cdb"}');
INSERT INTO "message" VALUES(228,'dd4065aee932ca7c','4172c34c2f1d7fe8',1,'reply','/project Garden','2027-03-11 00:01:00.000000','',0,'local:project-move:8c5ca5f756c8c1de','8c5ca5f756c8c1de',NULL,NULL,'project','{"language": "en"}');
INSERT INTO "message" VALUES(229,'dd4065aee932ca7c','4172c34c2f1d7fe8',0,'reply','New project: Garden. What you tell me now stays in it. /project none leaves it.','2027-03-11 00:01:00.000000','Garden',0,NULL,'751bdf8adce16262',228,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "drop_project", "args": {"name": "Garden", "back": ""}, "intent": null}, "keep": false}]], "nonce": "9476edf6"}');
INSERT INTO "message" VALUES(230,'dd4065aee932ca7c','4172c34c2f1d7fe8',1,'reply','/project Work','2027-03-11 00:01:00.000000','Garden',0,'local:project-move:90f321b4dfcb7a6f','90f321b4dfcb7a6f',NULL,NULL,'project','{"language": "en"}');
INSERT INTO "message" VALUES(231,'dd4065aee932ca7c','4172c34c2f1d7fe8',0,'reply','New project: Work. What you tell me now stays in it. /project none leaves it.','2027-03-11 00:01:00.000000','Work',0,NULL,'1a16889916af8882',230,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "drop_project", "args": {"name": "Work", "back": "Garden"}, "intent": null}, "keep": false}]], "nonce": "65f48a6a"}');
INSERT INTO "message" VALUES(232,'dd4065aee932ca7c','4172c34c2f1d7fe8',1,'reply','remember that the spare key is with Priya','2027-03-11 00:01:00.000000','Work',0,'local:project-move:532970529886ffcc','532970529886ffcc',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(233,'dd4065aee932ca7c','4172c34c2f1d7fe8',0,'reply','Remembered: the spare key is with Priya
Project: Work','2027-03-11 00:01:00.000000','Work',0,NULL,'60127499710710d1',232,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"5e214ecb82ecb237": 1}}, "intent": null}, "keep": false}, {"label": "Move", "action": "move", "call": {"tool": "choose_project", "args": {"ref": "memory:5e214ecb82ecb237", "project": "Work"}, "intent": null}, "keep": true}]], "nonce": "ba8978f9"}');
INSERT INTO "message" VALUES(234,'dd4065aee932ca7c','4172c34c2f1d7fe8',1,'reply','','2027-03-11 00:01:00.000000','Work',0,'local:project-move:f79b1904ae1415f9','f79b1904ae1415f9',NULL,NULL,NULL,'{"language": "en", "press": "233.ba8978f9.1"}');
INSERT INTO "message" VALUES(235,'dd4065aee932ca7c','4172c34c2f1d7fe8',0,'reply','Move it to which project?','2027-03-11 00:01:00.000000','Work',0,NULL,'e397b30c5aa3101d',234,NULL,NULL,'{"choices": [[{"label": "Garden", "action": "move_to", "call": {"tool": "move_to_project", "args": {"ref": "memory:5e214ecb82ecb237", "project": "Garden"}, "intent": null}, "keep": false}, {"label": "No project", "action": "move_to", "call": {"tool": "move_to_project", "args": {"ref": "memory:5e214ecb82ecb237", "project": ""}, "intent": null}, "keep": false}]], "nonce": "6ca5bfcf"}');
INSERT INTO "message" VALUES(236,'8e81d60076d894f8','bafe9448fb3b721c',1,'reply','/project Garden','2027-03-11 00:01:00.000000','',0,'local:project-others:ec4d0c95576b7eca','ec4d0c95576b7eca',NULL,NULL,'project','{"language": "en"}');
INSERT INTO "message" VALUES(237,'8e81d60076d894f8','bafe9448fb3b721c',0,'reply','New project: Garden. What you tell me now stays in it. /project none leaves it.','2027-03-11 00:01:00.000000','Garden',0,NULL,'eb65d2ed8d9c2fb2',236,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "drop_project", "args": {"name": "Garden", "back": ""}, "intent": null}, "keep": false}]], "nonce": "eb457ffe"}');
INSERT INTO "message" VALUES(238,'8e81d60076d894f8','bafe9448fb3b721c',1,'reply','remember that the spare key is with Priya','2027-03-11 00:01:00.000000','Garden',0,'local:project-others:2831e0555fe11fb3','2831e0555fe11fb3',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(239,'8e81d60076d894f8','bafe9448fb3b721c',0,'reply','Remembered: the spare key is with Priya
Project: Garden','2027-03-11 00:01:00.000000','Garden',0,NULL,'502f7406cb3fa4e2',238,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"f87d9220dfcc6871": 1}}, "intent": null}, "keep": false}, {"label": "Move", "action": "move", "call": {"tool": "choose_project", "args": {"ref": "memory:f87d9220dfcc6871", "project": "Garden"}, "intent": null}, "keep": true}]], "nonce": "7ab62a17"}');
INSERT INTO "message" VALUES(240,'8e81d60076d894f8','bafe9448fb3b721c',1,'reply','/project Work','2027-03-11 00:01:00.000000','Garden',0,'local:project-others:bf9b22b1b6b4704b','bf9b22b1b6b4704b',NULL,NULL,'project','{"language": "en"}');
INSERT INTO "message" VALUES(241,'8e81d60076d894f8','bafe9448fb3b721c',0,'reply','New project: Work. What you tell me now stays in it. /project none leaves it.','2027-03-11 00:01:00.000000','Work',0,NULL,'670f13c8bdb5d34c',240,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "drop_project", "args": {"name": "Work", "back": "Garden"}, "intent": null}, "keep": false}]], "nonce": "da242587"}');
INSERT INTO "message" VALUES(242,'8e81d60076d894f8','bafe9448fb3b721c',1,'reply','what did I say about the spare key?','2027-03-11 00:01:00.000000','Work',0,'local:project-others:567f0dc3e3434068','567f0dc3e3434068',NULL,NULL,'memory.recall','{"language": "en", "found": "nothing", "recalled": []}');
INSERT INTO "message" VALUES(243,'8e81d60076d894f8','bafe9448fb3b721c',0,'reply','I found nothing about that in Work, or in what is shared.','2027-03-11 00:01:00.000000','Work',0,NULL,'66c988895cda5db4',242,NULL,NULL,'{"choices": [[{"label": "Look in other projects", "action": "search_all", "call": {"tool": "recall", "args": {"query": "the spare key", "everywhere": true}, "intent": null}, "keep": false}]], "nonce": "1bb9bd1c"}');
INSERT INTO "message" VALUES(244,'d45c279b41d71871','d5cf9d4a2479ae38',1,'reply','/save The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,'local:source-saved:cd3924efedb3817a','cd3924efedb3817a',NULL,NULL,'library.save','{"language": "en"}');
INSERT INTO "message" VALUES(245,'d45c279b41d71871','d5cf9d4a2479ae38',0,'reply','Saved: The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,NULL,'8bec448dd08b6b94',244,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_save", "args": {"origin": 244}, "intent": null}, "keep": false}]], "nonce": "0465aa9c"}');
INSERT INTO "message" VALUES(246,'b4934d314c4e88fd','94fd2ddbf88a831f',1,'reply','/save The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,'local:source-found:2a74e113f8e7443a','2a74e113f8e7443a',NULL,NULL,'library.save','{"language": "en"}');
INSERT INTO "message" VALUES(247,'b4934d314c4e88fd','94fd2ddbf88a831f',0,'reply','Saved: The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,NULL,'87d536320519d004',246,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_save", "args": {"origin": 246}, "intent": null}, "keep": false}]], "nonce": "2bc82b5f"}');
INSERT INTO "message" VALUES(248,'b4934d314c4e88fd','94fd2ddbf88a831f',1,'reply','/find irises','2027-03-11 00:01:00.000000','',0,'local:source-found:a536c44c04d20138','a536c44c04d20138',NULL,NULL,'library.find','{"language": "en"}');
INSERT INTO "message" VALUES(249,'b4934d314c4e88fd','94fd2ddbf88a831f',0,'reply','Here is what I found:

1. Your note · Thu, Mar 11
“The north bed floods in spring, so plant irises there.”','2027-03-11 00:01:00.000000','',0,NULL,'491bbb3840767276',248,NULL,NULL,'{"choices": [[{"label": "Open 1", "action": "context", "call": {"tool": "open_source", "args": {"ref": "source:87b73e591ed98160", "version": 1, "at": 0}, "intent": null}, "keep": true}]], "nonce": "ae3390e7"}');
INSERT INTO "message" VALUES(250,'b3af5eaaad7bbc70','18781faee44bf7ac',1,'reply','/save The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,'local:source-dates:93df9a65468117ad','93df9a65468117ad',NULL,NULL,'library.save','{"language": "en"}');
INSERT INTO "message" VALUES(251,'b3af5eaaad7bbc70','18781faee44bf7ac',0,'reply','Saved: The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,NULL,'f30ed1db58b43ae3',250,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_save", "args": {"origin": 250}, "intent": null}, "keep": false}]], "nonce": "515498b8"}');
INSERT INTO "message" VALUES(252,'b3af5eaaad7bbc70','18781faee44bf7ac',1,'reply','/find irises yesterday','2027-03-11 00:01:00.000000','',0,'local:source-dates:48fb9c7e9380b624','48fb9c7e9380b624',NULL,NULL,'library.find','{"language": "en"}');
INSERT INTO "message" VALUES(253,'b3af5eaaad7bbc70','18781faee44bf7ac',0,'reply','I found nothing like that from that time (yesterday).','2027-03-11 00:01:00.000000','',0,NULL,'59914bbfaf24812b',252,NULL,NULL,'{"choices": [[{"label": "Search all dates", "action": "any_time", "call": {"tool": "find", "args": {"query": "irises yesterday", "any_time": true}, "intent": null}, "keep": false}]], "nonce": "bfb2c3fb"}');
INSERT INTO "message" VALUES(254,'7ef9bf1484588df1','003c8122135cf93a',1,'reply','/save The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,'local:source-opened:b3e8a89a5ae3150d','b3e8a89a5ae3150d',NULL,NULL,'library.save','{"language": "en"}');
INSERT INTO "message" VALUES(255,'7ef9bf1484588df1','003c8122135cf93a',0,'reply','Saved: The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,NULL,'262a3cb1f3aad272',254,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_save", "args": {"origin": 254}, "intent": null}, "keep": false}]], "nonce": "2c5b57ac"}');
INSERT INTO "message" VALUES(256,'7ef9bf1484588df1','003c8122135cf93a',1,'reply','/find irises','2027-03-11 00:01:00.000000','',0,'local:source-opened:057e5ebf17574660','057e5ebf17574660',NULL,NULL,'library.find','{"language": "en"}');
INSERT INTO "message" VALUES(257,'7ef9bf1484588df1','003c8122135cf93a',0,'reply','Here is what I found:

1. Your note · Thu, Mar 11
“The north bed floods in spring, so plant irises there.”','2027-03-11 00:01:00.000000','',0,NULL,'ce5287da754854af',256,NULL,NULL,'{"choices": [[{"label": "Open 1", "action": "context", "call": {"tool": "open_source", "args": {"ref": "source:07e83b53bff30a4d", "version": 1, "at": 0}, "intent": null}, "keep": true}]], "nonce": "f4a7c83a"}');
INSERT INTO "message" VALUES(258,'7ef9bf1484588df1','003c8122135cf93a',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:source-opened:e984448787c43832','e984448787c43832',NULL,NULL,NULL,'{"language": "en", "press": "257.f4a7c83a.0"}');
INSERT INTO "message" VALUES(259,'7ef9bf1484588df1','003c8122135cf93a',0,'reply','Your note · Thu, Mar 11

The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,NULL,'22237d1a81a7e577',258,NULL,NULL,'{"choices": [[{"label": "Delete", "action": "delete", "call": {"tool": "delete_sources", "args": {"ids": ["07e83b53bff30a4d"]}, "intent": null}, "keep": true}]], "nonce": "621fcf95"}');
INSERT INTO "message" VALUES(260,'43d047618ce3ddbf','eea8d7a6c335d296',1,'reply','/save The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,'local:source-delete:04d0302eaaa6ed1d','04d0302eaaa6ed1d',NULL,NULL,'library.save','{"language": "en"}');
INSERT INTO "message" VALUES(261,'43d047618ce3ddbf','eea8d7a6c335d296',0,'reply','Saved: The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,NULL,'15a160f1b32b7896',260,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_save", "args": {"origin": 260}, "intent": null}, "keep": false}]], "nonce": "afcf2f7d"}');
INSERT INTO "message" VALUES(262,'43d047618ce3ddbf','eea8d7a6c335d296',1,'reply','/find irises','2027-03-11 00:01:00.000000','',0,'local:source-delete:bfba3321c04b188b','bfba3321c04b188b',NULL,NULL,'library.find','{"language": "en"}');
INSERT INTO "message" VALUES(263,'43d047618ce3ddbf','eea8d7a6c335d296',0,'reply','Here is what I found:

1. Your note · Thu, Mar 11
“The north bed floods in spring, so plant irises there.”','2027-03-11 00:01:00.000000','',0,NULL,'6bbc36b22aa0277d',262,NULL,NULL,'{"choices": [[{"label": "Open 1", "action": "context", "call": {"tool": "open_source", "args": {"ref": "source:fb08fe2b034eaab2", "version": 1, "at": 0}, "intent": null}, "keep": true}]], "nonce": "8dcb1a9e"}');
INSERT INTO "message" VALUES(264,'43d047618ce3ddbf','eea8d7a6c335d296',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:source-delete:c82ce0a380e94cc7','c82ce0a380e94cc7',NULL,NULL,NULL,'{"language": "en", "press": "263.8dcb1a9e.0"}');
INSERT INTO "message" VALUES(265,'43d047618ce3ddbf','eea8d7a6c335d296',0,'reply','Your note · Thu, Mar 11

The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,NULL,'8b529c82ece221b5',264,NULL,NULL,'{"choices": [[{"label": "Delete", "action": "delete", "call": {"tool": "delete_sources", "args": {"ids": ["fb08fe2b034eaab2"]}, "intent": null}, "keep": true}]], "nonce": "1af13421"}');
INSERT INTO "message" VALUES(266,'43d047618ce3ddbf','eea8d7a6c335d296',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:source-delete:6173ec26f734c93e','6173ec26f734c93e',NULL,NULL,NULL,'{"language": "en", "press": "265.1af13421.0"}');
INSERT INTO "message" VALUES(267,'43d047618ce3ddbf','eea8d7a6c335d296',0,'reply','Delete this source and all its versions?

• The north bed floods in spring, so plant irises there. · Thu, Mar 11

The original file and your memories stay.','2027-03-11 00:01:00.000000','',1,NULL,'9f3a2050fa5c1d1f',266,NULL,NULL,'{"choices": [[{"label": "Confirm", "action": "confirm", "call": {"tool": "decide", "args": {"approval": "8775d8549c443b38", "yes": true}, "intent": null}, "keep": false}, {"label": "Cancel", "action": "reject", "call": {"tool": "decide", "args": {"approval": "8775d8549c443b38", "yes": false}, "intent": null}, "keep": false}]], "nonce": "e2a0279d"}');
INSERT INTO "message" VALUES(268,'9b68b49c8a095a01','89e02d3eb4446aeb',1,'reply','/save The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,'local:draft:a119157d4bb6e1e0','a119157d4bb6e1e0',NULL,NULL,'library.save','{"language": "en"}');
INSERT INTO "message" VALUES(269,'9b68b49c8a095a01','89e02d3eb4446aeb',0,'reply','Saved: The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,NULL,'530d0594f8fb07a1',268,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_save", "args": {"origin": 268}, "intent": null}, "keep": false}]], "nonce": "54013331"}');
INSERT INTO "message" VALUES(270,'9b68b49c8a095a01','89e02d3eb4446aeb',1,'reply','/draft irises','2027-03-11 00:01:00.000000','',0,'local:draft:4461a6e67a73e4cf','4461a6e67a73e4cf',NULL,NULL,'library.draft','{"language": "en"}');
INSERT INTO "message" VALUES(271,'9b68b49c8a095a01','89e02d3eb4446aeb',0,'reply','Outline: irises

[1] Your note · Thu, Mar 11
• “The north bed floods in spring, so plant irises there.”

Still open
• It all rests on one source.

Confirm to save it, or say “shorter”, “drop the second source” or “add: your own sentence”.','2027-03-11 00:01:00.000000','',1,NULL,'f1796c938e722c21',270,NULL,NULL,'{"choices": [[{"label": "Confirm", "action": "confirm", "call": {"tool": "decide", "args": {"approval": "a9c703da0e16f36c", "yes": true}, "intent": null}, "keep": false}, {"label": "Cancel", "action": "reject", "call": {"tool": "decide", "args": {"approval": "a9c703da0e16f36c", "yes": false}, "intent": null}, "keep": false}], [{"label": "Open 1", "action": "context", "call": {"tool": "open_source", "args": {"ref": "source:de005a62736c8c5e", "version": 1, "at": 0}, "intent": null}, "keep": true}]], "nonce": "8c27120f"}');
INSERT INTO "message" VALUES(272,'bcbfb94650063853','5329222cf9ca453f',1,'reply','/save The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,'local:draft-saved:d12d12f51df23eff','d12d12f51df23eff',NULL,NULL,'library.save','{"language": "en"}');
INSERT INTO "message" VALUES(273,'bcbfb94650063853','5329222cf9ca453f',0,'reply','Saved: The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,NULL,'12cb23e77c038b1b',272,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_save", "args": {"origin": 272}, "intent": null}, "keep": false}]], "nonce": "02a2232b"}');
INSERT INTO "message" VALUES(274,'bcbfb94650063853','5329222cf9ca453f',1,'reply','/draft irises','2027-03-11 00:01:00.000000','',0,'local:draft-saved:5eeda2ecc10731e4','5eeda2ecc10731e4',NULL,NULL,'library.draft','{"language": "en"}');
INSERT INTO "message" VALUES(275,'bcbfb94650063853','5329222cf9ca453f',0,'reply','Outline: irises

[1] Your note · Thu, Mar 11
• “The north bed floods in spring, so plant irises there.”

Still open
• It all rests on one source.

Confirm to save it, or say “shorter”, “drop the second source” or “add: your own sentence”.','2027-03-11 00:01:00.000000','',1,NULL,'dc7d1419c68c43d6',274,NULL,NULL,'{"choices": [[{"label": "Confirm", "action": "confirm", "call": {"tool": "decide", "args": {"approval": "9372bb622dd67350", "yes": true}, "intent": null}, "keep": false}, {"label": "Cancel", "action": "reject", "call": {"tool": "decide", "args": {"approval": "9372bb622dd67350", "yes": false}, "intent": null}, "keep": false}], [{"label": "Open 1", "action": "context", "call": {"tool": "open_source", "args": {"ref": "source:a1876aa6b5451d73", "version": 1, "at": 0}, "intent": null}, "keep": true}]], "nonce": "e3f41773"}');
INSERT INTO "message" VALUES(276,'bcbfb94650063853','5329222cf9ca453f',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:draft-saved:ec90f5ed97724874','ec90f5ed97724874',NULL,NULL,NULL,'{"language": "en", "press": "275.e3f41773.0"}');
INSERT INTO "message" VALUES(277,'bcbfb94650063853','5329222cf9ca453f',0,'edit','Outline: irises

[1] Your note · Thu, Mar 11
• “The north bed floods in spring, so plant irises there.”

Still open
• It all rests on one source.

Saved. Nothing was sent to anyone.','2027-03-11 00:01:00.000000','',1,NULL,'',276,275,NULL,'{"choices": [[{"label": "Markdown", "action": "markdown", "call": {"tool": "fetch_draft", "args": {"id": "ba30dab347442c3e", "to": "md"}, "intent": null}, "keep": true}, {"label": "DOCX", "action": "docx", "call": {"tool": "fetch_draft", "args": {"id": "ba30dab347442c3e", "to": "docx"}, "intent": null}, "keep": true}], [{"label": "Open 1", "action": "context", "call": {"tool": "open_source", "args": {"ref": "source:a1876aa6b5451d73", "version": 1, "at": 0}, "intent": null}, "keep": true}]], "nonce": "287fe2ec"}');
INSERT INTO "message" VALUES(278,'895a2647a06a0237','f94745f76ec2ecf6',1,'reply','/save The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,'local:draft-list:7e1baca5125d6daa','7e1baca5125d6daa',NULL,NULL,'library.save','{"language": "en"}');
INSERT INTO "message" VALUES(279,'895a2647a06a0237','f94745f76ec2ecf6',0,'reply','Saved: The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,NULL,'ef02551769cf9e40',278,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_save", "args": {"origin": 278}, "intent": null}, "keep": false}]], "nonce": "6dff67f1"}');
INSERT INTO "message" VALUES(280,'895a2647a06a0237','f94745f76ec2ecf6',1,'reply','/draft irises','2027-03-11 00:01:00.000000','',0,'local:draft-list:b7c54c561c7cb445','b7c54c561c7cb445',NULL,NULL,'library.draft','{"language": "en"}');
INSERT INTO "message" VALUES(281,'895a2647a06a0237','f94745f76ec2ecf6',0,'reply','Outline: irises

[1] Your note · Thu, Mar 11
• “The north bed floods in spring, so plant irises there.”

Still open
• It all rests on one source.

Confirm to save it, or say “shorter”, “drop the second source” or “add: your own sentence”.','2027-03-11 00:01:00.000000','',1,NULL,'eddb325dcd2dfc29',280,NULL,NULL,'{"choices": [[{"label": "Confirm", "action": "confirm", "call": {"tool": "decide", "args": {"approval": "2d904261c4f6f7f4", "yes": true}, "intent": null}, "keep": false}, {"label": "Cancel", "action": "reject", "call": {"tool": "decide", "args": {"approval": "2d904261c4f6f7f4", "yes": false}, "intent": null}, "keep": false}], [{"label": "Open 1", "action": "context", "call": {"tool": "open_source", "args": {"ref": "source:57606b943ce2c259", "version": 1, "at": 0}, "intent": null}, "keep": true}]], "nonce": "10f46fdb"}');
INSERT INTO "message" VALUES(282,'895a2647a06a0237','f94745f76ec2ecf6',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:draft-list:82b52bdb63a719c0','82b52bdb63a719c0',NULL,NULL,NULL,'{"language": "en", "press": "281.10f46fdb.0"}');
INSERT INTO "message" VALUES(283,'895a2647a06a0237','f94745f76ec2ecf6',0,'edit','Outline: irises

[1] Your note · Thu, Mar 11
• “The north bed floods in spring, so plant irises there.”

Still open
• It all rests on one source.

Saved. Nothing was sent to anyone.','2027-03-11 00:01:00.000000','',1,NULL,'',282,281,NULL,'{"choices": [[{"label": "Markdown", "action": "markdown", "call": {"tool": "fetch_draft", "args": {"id": "fa4c54753af23b80", "to": "md"}, "intent": null}, "keep": true}, {"label": "DOCX", "action": "docx", "call": {"tool": "fetch_draft", "args": {"id": "fa4c54753af23b80", "to": "docx"}, "intent": null}, "keep": true}], [{"label": "Open 1", "action": "context", "call": {"tool": "open_source", "args": {"ref": "source:57606b943ce2c259", "version": 1, "at": 0}, "intent": null}, "keep": true}]], "nonce": "26ca967b"}');
INSERT INTO "message" VALUES(284,'895a2647a06a0237','f94745f76ec2ecf6',1,'reply','/drafts','2027-03-11 00:01:00.000000','',0,'local:draft-list:492de1ee462da10d','492de1ee462da10d',NULL,NULL,NULL,'{"language": "en"}');
INSERT INTO "message" VALUES(285,'895a2647a06a0237','f94745f76ec2ecf6',0,'reply','There is no /drafts. Did you mean /draft?','2027-03-11 00:01:00.000000','',0,NULL,'e148f06c7a8cf2e8',284,NULL,NULL,'{}');
INSERT INTO "message" VALUES(286,'0ae51f834115cb71','c1f7f018963b3f0b',1,'reply','add lunch with Sam to my calendar Friday 12-1','2027-03-11 00:01:00.000000','',0,'local:event-added:ef08320f58d0f13a','ef08320f58d0f13a',NULL,NULL,'event.create','{"language": "en"}');
INSERT INTO "message" VALUES(287,'0ae51f834115cb71','c1f7f018963b3f0b',0,'reply','📅 lunch with Sam · Fri, Mar 12, 12:00–13:00','2027-03-11 00:01:00.000000','',0,NULL,'38d75dd788f5013e',286,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_event", "args": {"calendar": "", "uid": "bf0b20106146f47d76c900932afdc81f@cuecard", "after": "a1965a91debaa3d3", "ics": "", "marked": false}, "intent": null}, "keep": false}]], "nonce": "50f1dbce", "file": {"name": "lunch-with-Sam.ics", "mime": "text/calendar"}}');
INSERT INTO "message" VALUES(288,'5728676a4ef73dac','2258644758d11501',1,'reply','add lunch with Sam to my calendar Friday 12-1','2027-03-11 00:01:00.000000','',0,'local:event-moved:01d00b415b3a7772','01d00b415b3a7772',NULL,NULL,'event.create','{"language": "en"}');
INSERT INTO "message" VALUES(289,'5728676a4ef73dac','2258644758d11501',0,'reply','📅 lunch with Sam · Fri, Mar 12, 12:00–13:00','2027-03-11 00:01:00.000000','',0,NULL,'db0af457ef2fb11e',288,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_event", "args": {"calendar": "", "uid": "1a9735df034b189d6d55682c62111c9e@cuecard", "after": "a36f73ae877cf4e3", "ics": "", "marked": false}, "intent": null}, "keep": false}]], "nonce": "078a876a", "file": {"name": "lunch-with-Sam.ics", "mime": "text/calendar"}}');
INSERT INTO "message" VALUES(290,'5728676a4ef73dac','2258644758d11501',1,'reply','move lunch with Sam to 2pm','2027-03-11 00:01:00.000000','',0,'local:event-moved:d2742116d98f8e39','d2742116d98f8e39',NULL,NULL,'event.move','{"language": "en"}');
INSERT INTO "message" VALUES(291,'5728676a4ef73dac','2258644758d11501',0,'reply','Moved: lunch with Sam · Fri, Mar 12, 14:00–15:00
Was Fri, Mar 12, 12:00–13:00','2027-03-11 00:01:00.000000','',0,NULL,'2f2237aaa12e1607',290,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_event", "args": {"calendar": "", "uid": "1a9735df034b189d6d55682c62111c9e@cuecard", "after": "da53e3a5dc1d7115", "ics": "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Cuecard//EN\r\nBEGIN:VEVENT\r\nSUMMARY:lunch with Sam\r\nDTSTART;TZID=Asia/Shanghai:20270312T120000\r\nDTEND;TZID=Asia/Shanghai:20270312T130000\r\nDTSTAMP:20270311T000100Z\r\nUID:1a9735df034b189d6d55682c62111c9e@cuecard\r\nSEQUENCE:0\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n", "marked": false}, "intent": null}, "keep": false}]], "nonce": "fd183765", "file": {"name": "lunch-with-Sam.ics", "mime": "text/calendar"}}');
INSERT INTO "message" VALUES(292,'0ae777f9599fd10c','8ef58b32217516ea',1,'reply','add lunch with Sam to my calendar Friday 12-1','2027-03-11 00:01:00.000000','',0,'local:event-cancelled:8897eea23e138fdd','8897eea23e138fdd',NULL,NULL,'event.create','{"language": "en"}');
INSERT INTO "message" VALUES(293,'0ae777f9599fd10c','8ef58b32217516ea',0,'reply','📅 lunch with Sam · Fri, Mar 12, 12:00–13:00','2027-03-11 00:01:00.000000','',0,NULL,'780e04781421a0a6',292,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_event", "args": {"calendar": "", "uid": "540f749b7f435f89d613e0c8c777dcd6@cuecard", "after": "9e309b5e5fa1c39f", "ics": "", "marked": false}, "intent": null}, "keep": false}]], "nonce": "86d361e1", "file": {"name": "lunch-with-Sam.ics", "mime": "text/calendar"}}');
INSERT INTO "message" VALUES(294,'0ae777f9599fd10c','8ef58b32217516ea',1,'reply','cancel lunch with Sam','2027-03-11 00:01:00.000000','',0,'local:event-cancelled:76ebb78af99c4505','76ebb78af99c4505',NULL,NULL,'event.cancel','{"language": "en"}');
INSERT INTO "message" VALUES(295,'0ae777f9599fd10c','8ef58b32217516ea',0,'reply','Cancelled: lunch with Sam · Fri, Mar 12, 12:00–13:00','2027-03-11 00:01:00.000000','',0,NULL,'1412400b41588a11',294,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_event", "args": {"calendar": "", "uid": "540f749b7f435f89d613e0c8c777dcd6@cuecard", "after": "", "ics": "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Cuecard//EN\r\nBEGIN:VEVENT\r\nSUMMARY:lunch with Sam\r\nDTSTART;TZID=Asia/Shanghai:20270312T120000\r\nDTEND;TZID=Asia/Shanghai:20270312T130000\r\nDTSTAMP:20270311T000100Z\r\nUID:540f749b7f435f89d613e0c8c777dcd6@cuecard\r\nSEQUENCE:0\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n", "marked": false}, "intent": null}, "keep": false}]], "nonce": "0646b4b9"}');
INSERT INTO "message" VALUES(296,'af74788c5b3f754b','b423636ebbc85eed',1,'reply','add lunch with Sam to my calendar Friday 12-1','2027-03-11 00:01:00.000000','',0,'local:event-which:694f6507ece888bd','694f6507ece888bd',NULL,NULL,'event.create','{"language": "en"}');
INSERT INTO "message" VALUES(297,'af74788c5b3f754b','b423636ebbc85eed',0,'reply','📅 lunch with Sam · Fri, Mar 12, 12:00–13:00','2027-03-11 00:01:00.000000','',0,NULL,'89df54ec59d6ea75',296,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_event", "args": {"calendar": "", "uid": "fac93016ac9032e3971fc17a8e8fc23c@cuecard", "after": "fd16285ed84159ae", "ics": "", "marked": false}, "intent": null}, "keep": false}]], "nonce": "590dbbb9", "file": {"name": "lunch-with-Sam.ics", "mime": "text/calendar"}}');
INSERT INTO "message" VALUES(298,'af74788c5b3f754b','b423636ebbc85eed',1,'reply','add lunch with Bo to my calendar Saturday 12-1','2027-03-11 00:01:00.000000','',0,'local:event-which:751eba0152fd235e','751eba0152fd235e',NULL,NULL,'event.create','{"language": "en"}');
INSERT INTO "message" VALUES(299,'af74788c5b3f754b','b423636ebbc85eed',0,'reply','📅 lunch with Bo · Sat, Mar 13, 12:00–13:00','2027-03-11 00:01:00.000000','',0,NULL,'7f1614f7dcf79d01',298,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_event", "args": {"calendar": "", "uid": "c6df0e42aa75f0b07bbe74c0eeda5c8f@cuecard", "after": "51b8d23275791724", "ics": "", "marked": false}, "intent": null}, "keep": false}]], "nonce": "60413f8e", "file": {"name": "lunch-with-Bo.ics", "mime": "text/calendar"}}');
INSERT INTO "message" VALUES(300,'af74788c5b3f754b','b423636ebbc85eed',1,'reply','cancel the lunch','2027-03-11 00:01:00.000000','',0,'local:event-which:dd64dd6539da6197','dd64dd6539da6197',NULL,NULL,'event.cancel','{"language": "en"}');
INSERT INTO "message" VALUES(301,'af74788c5b3f754b','b423636ebbc85eed',0,'reply','Cancelled: lunch with Bo · Sat, Mar 13, 12:00–13:00','2027-03-11 00:01:00.000000','',0,NULL,'b165c4cbe5f6c241',300,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_event", "args": {"calendar": "", "uid": "c6df0e42aa75f0b07bbe74c0eeda5c8f@cuecard", "after": "", "ics": "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Cuecard//EN\r\nBEGIN:VEVENT\r\nSUMMARY:lunch with Bo\r\nDTSTART;TZID=Asia/Shanghai:20270313T120000\r\nDTEND;TZID=Asia/Shanghai:20270313T130000\r\nDTSTAMP:20270311T000100Z\r\nUID:c6df0e42aa75f0b07bbe74c0eeda5c8f@cuecard\r\nSEQUENCE:0\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n", "marked": false}, "intent": null}, "keep": false}]], "nonce": "72731c93"}');
INSERT INTO "message" VALUES(302,'500b53352e98edc4','ecb67148f3819c64',1,'reply','add lunch with Sam to my calendar','2027-03-11 00:01:00.000000','',0,'local:event-when:c92b24715808715f','c92b24715808715f',NULL,NULL,'event.create','{"language": "en"}');
INSERT INTO "message" VALUES(303,'500b53352e98edc4','ecb67148f3819c64',0,'reply','When is “lunch with Sam”?','2027-03-11 00:01:00.000000','',0,NULL,'153ad099d99a45af',302,NULL,NULL,'{"asks": {"tool": "create_event", "args": {"title": "lunch with Sam"}, "intent": null}}');
INSERT INTO "message" VALUES(304,'6e8ed38cd40990f1','108f478a891d7ed0',1,'reply','tell me 10 minutes before each meeting','2027-03-11 00:01:00.000000','',0,'local:watch-set:fbfe2c8d5665cd02','fbfe2c8d5665cd02',NULL,NULL,'watch.create','{"language": "en"}');
INSERT INTO "message" VALUES(305,'6e8ed38cd40990f1','108f478a891d7ed0',0,'reply','Watching for events, 10 min before.
I''ll tell you on time, even in quiet hours.','2027-03-11 00:01:00.000000','',0,NULL,'5989809c56ad8464',304,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "stop_watch", "args": {"id": "fed882257b67bd97"}, "intent": null}, "keep": false}]], "nonce": "3dbad46f"}');
INSERT INTO "message" VALUES(306,'fcf7e9e66fa895f6','3876e0bf33e8da10',1,'reply','tell me 10 minutes before each meeting','2027-03-11 00:01:00.000000','',0,'local:watch-list:25f9001e404cfa8f','25f9001e404cfa8f',NULL,NULL,'watch.create','{"language": "en"}');
INSERT INTO "message" VALUES(307,'fcf7e9e66fa895f6','3876e0bf33e8da10',0,'reply','Watching for events, 10 min before.
I''ll tell you on time, even in quiet hours.','2027-03-11 00:01:00.000000','',0,NULL,'f51ca1bccb977d03',306,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "stop_watch", "args": {"id": "45f65f1d70aa1f0a"}, "intent": null}, "keep": false}]], "nonce": "a3769494"}');
INSERT INTO "message" VALUES(308,'fcf7e9e66fa895f6','3876e0bf33e8da10',1,'reply','/watch','2027-03-11 00:01:00.000000','',0,'local:watch-list:8f3e42d184721154','8f3e42d184721154',NULL,NULL,'watch.list','{"language": "en"}');
INSERT INTO "message" VALUES(309,'fcf7e9e66fa895f6','3876e0bf33e8da10',0,'reply','Your watches:
1. events, 10 min before','2027-03-11 00:01:00.000000','',0,NULL,'9c348c461610e74c',308,NULL,NULL,'{"choices": [[{"label": "✕ 1", "action": "stop", "call": {"tool": "stop_watch", "args": {"id": "45f65f1d70aa1f0a"}, "intent": null}, "keep": true}]], "nonce": "cce35163"}');
INSERT INTO "message" VALUES(310,'bba120f05f45acc2','e1fe0601f1d4b66e',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:watch-muted:62dc429187a2d794','62dc429187a2d794',NULL,NULL,NULL,'{"language": "en", "press": "98.226547f8.1"}');
INSERT INTO "message" VALUES(311,'bba120f05f45acc2','e1fe0601f1d4b66e',0,'reply','Event alerts now come only in your digest. I''ll tell you in a week how that went.','2027-03-11 00:01:00.000000','',0,NULL,'2d45151a0815f4e8',310,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "unmute_kind", "args": {"kind": "watches.kind_event", "ref": "watch:6cd8ba404887939b:908a233295fc2d13"}, "intent": null}, "keep": false}]], "nonce": "65f761ea"}');
INSERT INTO "message" VALUES(312,'353d150ecd7a53a4','68fa7c46faadb95b',1,'reply','tell me if Dana hasn''t replied by Friday','2027-03-11 00:01:00.000000','',0,'local:watch-no-mail:b86a70412038b8af','b86a70412038b8af',NULL,NULL,'watch.create','{"language": "en"}');
INSERT INTO "message" VALUES(313,'353d150ecd7a53a4','68fa7c46faadb95b',0,'reply','I can''t see whether Dana replies, so I''m not watching.
That needs a mail connection, and you have none. On the machine that runs me, run: cuecard connect mail --user local:watch-no-mail
Never send a password in this chat.','2027-03-11 00:01:00.000000','',0,NULL,'b0842f477cc5bb1c',312,NULL,NULL,'{"choices": [[{"label": "Remind me to check", "action": "remind", "call": {"tool": "create_reminder", "args": {"text": "check whether Dana has replied", "when": "2027-03-12 17:00"}, "intent": null}, "keep": false}]], "nonce": "d2485b69"}');
INSERT INTO "message" VALUES(314,'e6af1244f6b065f0','9f01416d3ee85707',1,'reply','add lunch with Sam to my calendar Friday 12-1','2027-03-11 00:01:00.000000','',0,'local:routine-saved:436fa77aa6b6491c','436fa77aa6b6491c',NULL,NULL,'event.create','{"language": "en"}');
INSERT INTO "message" VALUES(315,'e6af1244f6b065f0','9f01416d3ee85707',0,'reply','📅 lunch with Sam · Fri, Mar 12, 12:00–13:00','2027-03-11 00:01:00.000000','',0,NULL,'4367a6bd1254c6b3',314,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_event", "args": {"calendar": "", "uid": "a296b58ceb3767c47c9d6f8005cfc5f7@cuecard", "after": "c0436621be864f7d", "ics": "", "marked": false}, "intent": null}, "keep": false}]], "nonce": "fe48d094", "file": {"name": "lunch-with-Sam.ics", "mime": "text/calendar"}}');
INSERT INTO "message" VALUES(316,'e6af1244f6b065f0','9f01416d3ee85707',1,'reply','/agenda Friday','2027-03-11 00:01:00.000000','',0,'local:routine-saved:5fec44b3ad8561e4','5fec44b3ad8561e4',NULL,NULL,'agenda','{"language": "en"}');
INSERT INTO "message" VALUES(317,'e6af1244f6b065f0','9f01416d3ee85707',0,'reply','Fri, Mar 12
12:00–13:00 lunch with Sam','2027-03-11 00:01:00.000000','',0,NULL,'0e28b12a4d147aae',316,NULL,NULL,'{}');
INSERT INTO "message" VALUES(318,'e6af1244f6b065f0','9f01416d3ee85707',1,'reply','do this every day at 9am','2027-03-11 00:01:00.000000','',0,'local:routine-saved:8722ba580245fbbd','8722ba580245fbbd',NULL,NULL,'routine.save','{"language": "en"}');
INSERT INTO "message" VALUES(319,'e6af1244f6b065f0','9f01416d3ee85707',0,'reply','Routine saved, every day at 09:00: “/agenda Friday”
First run: Thu, Mar 11 at 09:00
1. Show agenda
I''ll still ask before anything that can''t be undone.','2027-03-11 00:01:00.000000','',0,NULL,'b700e2b0124a1f6b',318,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "change_routine", "args": {"id": "382a68e0ac2c6d36", "action": "delete"}, "intent": null}, "keep": false}, {"label": "Run now", "action": "run", "call": {"tool": "change_routine", "args": {"id": "382a68e0ac2c6d36", "action": "run"}, "intent": null}, "keep": true}]], "nonce": "5e801cfd"}');
INSERT INTO "message" VALUES(320,'0fefa44928912fef','caaddb7c14dc7c91',1,'reply','add lunch with Sam to my calendar Friday 12-1','2027-03-11 00:01:00.000000','',0,'local:routine-list:346cd2499f9733a2','346cd2499f9733a2',NULL,NULL,'event.create','{"language": "en"}');
INSERT INTO "message" VALUES(321,'0fefa44928912fef','caaddb7c14dc7c91',0,'reply','📅 lunch with Sam · Fri, Mar 12, 12:00–13:00','2027-03-11 00:01:00.000000','',0,NULL,'8601e0ee9b2f2bc9',320,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_event", "args": {"calendar": "", "uid": "bc0ce81dcdac5698becf60b5b27041c7@cuecard", "after": "754dc7ed235953f3", "ics": "", "marked": false}, "intent": null}, "keep": false}]], "nonce": "4dbbd4cc", "file": {"name": "lunch-with-Sam.ics", "mime": "text/calendar"}}');
INSERT INTO "message" VALUES(322,'0fefa44928912fef','caaddb7c14dc7c91',1,'reply','/agenda Friday','2027-03-11 00:01:00.000000','',0,'local:routine-list:b6c08916b226ec33','b6c08916b226ec33',NULL,NULL,'agenda','{"language": "en"}');
INSERT INTO "message" VALUES(323,'0fefa44928912fef','caaddb7c14dc7c91',0,'reply','Fri, Mar 12
12:00–13:00 lunch with Sam','2027-03-11 00:01:00.000000','',0,NULL,'96fb38ecab7ea60c',322,NULL,NULL,'{}');
INSERT INTO "message" VALUES(324,'0fefa44928912fef','caaddb7c14dc7c91',1,'reply','do this every day at 9am','2027-03-11 00:01:00.000000','',0,'local:routine-list:7e504ab12efa0b92','7e504ab12efa0b92',NULL,NULL,'routine.save','{"language": "en"}');
INSERT INTO "message" VALUES(325,'0fefa44928912fef','caaddb7c14dc7c91',0,'reply','Routine saved, every day at 09:00: “/agenda Friday”
First run: Thu, Mar 11 at 09:00
1. Show agenda
I''ll still ask before anything that can''t be undone.','2027-03-11 00:01:00.000000','',0,NULL,'003642485596fb30',324,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "change_routine", "args": {"id": "9284bd8678a05fa8", "action": "delete"}, "intent": null}, "keep": false}, {"label": "Run now", "action": "run", "call": {"tool": "change_routine", "args": {"id": "9284bd8678a05fa8", "action": "run"}, "intent": null}, "keep": true}]], "nonce": "b8dd9913"}');
INSERT INTO "message" VALUES(326,'0fefa44928912fef','caaddb7c14dc7c91',1,'reply','/routines','2027-03-11 00:01:00.000000','',0,'local:routine-list:6651c42f6a3e60b6','6651c42f6a3e60b6',NULL,NULL,'routine.list','{"language": "en"}');
INSERT INTO "message" VALUES(327,'0fefa44928912fef','caaddb7c14dc7c91',0,'reply','Your routines:
1. /agenda Friday
every day at 09:00 · Next: Thu, Mar 11 at 09:00','2027-03-11 00:01:00.000000','',0,NULL,'63d699941aa0b0f9',326,NULL,NULL,'{"choices": [[{"label": "Run 1", "action": "run", "call": {"tool": "change_routine", "args": {"id": "9284bd8678a05fa8", "action": "run"}, "intent": null}, "keep": true}, {"label": "Pause 1", "action": "pause", "call": {"tool": "change_routine", "args": {"id": "9284bd8678a05fa8", "action": "pause"}, "intent": null}, "keep": true}, {"label": "Delete 1", "action": "delete", "call": {"tool": "change_routine", "args": {"id": "9284bd8678a05fa8", "action": "delete"}, "intent": null}, "keep": true}]], "nonce": "132c430e"}');
INSERT INTO "message" VALUES(328,'db65b29a4fd3c47a','7119813b3a65c01d',1,'reply','add lunch with Sam to my calendar Friday 12-1','2027-03-11 00:01:00.000000','',0,'local:routine-deleted:2cef7d32d5a135a0','2cef7d32d5a135a0',NULL,NULL,'event.create','{"language": "en"}');
INSERT INTO "message" VALUES(329,'db65b29a4fd3c47a','7119813b3a65c01d',0,'reply','📅 lunch with Sam · Fri, Mar 12, 12:00–13:00','2027-03-11 00:01:00.000000','',0,NULL,'c18b51a9922078e1',328,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "restore_event", "args": {"calendar": "", "uid": "4edc7a79877e2a608e14a237079a08cb@cuecard", "after": "272ae94464442ef9", "ics": "", "marked": false}, "intent": null}, "keep": false}]], "nonce": "a5d2f211", "file": {"name": "lunch-with-Sam.ics", "mime": "text/calendar"}}');
INSERT INTO "message" VALUES(330,'db65b29a4fd3c47a','7119813b3a65c01d',1,'reply','/agenda Friday','2027-03-11 00:01:00.000000','',0,'local:routine-deleted:8cd3684ec9544be9','8cd3684ec9544be9',NULL,NULL,'agenda','{"language": "en"}');
INSERT INTO "message" VALUES(331,'db65b29a4fd3c47a','7119813b3a65c01d',0,'reply','Fri, Mar 12
12:00–13:00 lunch with Sam','2027-03-11 00:01:00.000000','',0,NULL,'e03115c5279ed29e',330,NULL,NULL,'{}');
INSERT INTO "message" VALUES(332,'db65b29a4fd3c47a','7119813b3a65c01d',1,'reply','do this every day at 9am','2027-03-11 00:01:00.000000','',0,'local:routine-deleted:175f55079a793322','175f55079a793322',NULL,NULL,'routine.save','{"language": "en"}');
INSERT INTO "message" VALUES(333,'db65b29a4fd3c47a','7119813b3a65c01d',0,'reply','Routine saved, every day at 09:00: “/agenda Friday”
First run: Thu, Mar 11 at 09:00
1. Show agenda
I''ll still ask before anything that can''t be undone.','2027-03-11 00:01:00.000000','',0,NULL,'dd37474451bd43c7',332,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "change_routine", "args": {"id": "99fb29e5ee525049", "action": "delete"}, "intent": null}, "keep": false}, {"label": "Run now", "action": "run", "call": {"tool": "change_routine", "args": {"id": "99fb29e5ee525049", "action": "run"}, "intent": null}, "keep": true}]], "nonce": "b1a9d051"}');
INSERT INTO "message" VALUES(334,'db65b29a4fd3c47a','7119813b3a65c01d',1,'reply','/routines','2027-03-11 00:01:00.000000','',0,'local:routine-deleted:edeec806a4bb6ced','edeec806a4bb6ced',NULL,NULL,'routine.list','{"language": "en"}');
INSERT INTO "message" VALUES(335,'db65b29a4fd3c47a','7119813b3a65c01d',0,'reply','Your routines:
1. /agenda Friday
every day at 09:00 · Next: Thu, Mar 11 at 09:00','2027-03-11 00:01:00.000000','',0,NULL,'78c41319f85f01cf',334,NULL,NULL,'{"choices": [[{"label": "Run 1", "action": "run", "call": {"tool": "change_routine", "args": {"id": "99fb29e5ee525049", "action": "run"}, "intent": null}, "keep": true}, {"label": "Pause 1", "action": "pause", "call": {"tool": "change_routine", "args": {"id": "99fb29e5ee525049", "action": "pause"}, "intent": null}, "keep": true}, {"label": "Delete 1", "action": "delete", "call": {"tool": "change_routine", "args": {"id": "99fb29e5ee525049", "action": "delete"}, "intent": null}, "keep": true}]], "nonce": "16795f60"}');
INSERT INTO "message" VALUES(336,'db65b29a4fd3c47a','7119813b3a65c01d',1,'reply','delete routine 1','2027-03-11 00:01:00.000000','',0,'local:routine-deleted:43369f8665d0b68b','43369f8665d0b68b',NULL,NULL,'routine.delete','{"language": "en"}');
INSERT INTO "message" VALUES(337,'db65b29a4fd3c47a','7119813b3a65c01d',0,'reply','Deleted the routine “/agenda Friday”. What it has made stays.','2027-03-11 00:01:00.000000','',0,NULL,'0636e700e59a13fc',336,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "keep_routine", "args": {"routine": {"trigger": {}, "account_id": "7119813b3a65c01d", "marked": false, "on_time": true, "project": "", "request": "/agenda Friday", "steps": [{"tool": "show_agenda", "args": {"when": "Friday"}}], "rule": "DTSTART:20270311T090000\nRRULE:FREQ=DAILY"}, "others": []}, "intent": null}, "keep": false}]], "nonce": "2c1d2600"}');
INSERT INTO "message" VALUES(338,'77962e02dd9fabcc','0eda22f3d4abe88f',1,'reply','/save The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,'local:routine-find:05162e53baf16764','05162e53baf16764',NULL,NULL,'library.save','{"language": "en"}');
INSERT INTO "message" VALUES(339,'77962e02dd9fabcc','0eda22f3d4abe88f',0,'reply','Saved: The north bed floods in spring, so plant irises there.','2027-03-11 00:01:00.000000','',0,NULL,'3435af184df91481',338,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_save", "args": {"origin": 338}, "intent": null}, "keep": false}]], "nonce": "65438b6f"}');
INSERT INTO "message" VALUES(340,'77962e02dd9fabcc','0eda22f3d4abe88f',1,'reply','/find irises','2027-03-11 00:01:00.000000','',0,'local:routine-find:fa85efd6e97032d1','fa85efd6e97032d1',NULL,NULL,'library.find','{"language": "en"}');
INSERT INTO "message" VALUES(341,'77962e02dd9fabcc','0eda22f3d4abe88f',0,'reply','Here is what I found:

1. Your note · Thu, Mar 11
“The north bed floods in spring, so plant irises there.”','2027-03-11 00:01:00.000000','',0,NULL,'f25f2febf08f2c2c',340,NULL,NULL,'{"choices": [[{"label": "Open 1", "action": "context", "call": {"tool": "open_source", "args": {"ref": "source:d9b986c2d53b1000", "version": 1, "at": 0}, "intent": null}, "keep": true}]], "nonce": "2e5572b7"}');
INSERT INTO "message" VALUES(342,'77962e02dd9fabcc','0eda22f3d4abe88f',1,'reply','do this every day at 9am','2027-03-11 00:01:00.000000','',0,'local:routine-find:d478784348beeada','d478784348beeada',NULL,NULL,'routine.save','{"language": "en"}');
INSERT INTO "message" VALUES(343,'77962e02dd9fabcc','0eda22f3d4abe88f',0,'reply','Routine saved, every day at 09:00: “/find irises”
First run: Thu, Mar 11 at 09:00
1. Find
I''ll still ask before anything that can''t be undone.','2027-03-11 00:01:00.000000','',0,NULL,'724c91090dca7492',342,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "change_routine", "args": {"id": "8f5b187ee7e9f7ec", "action": "delete"}, "intent": null}, "keep": false}, {"label": "Run now", "action": "run", "call": {"tool": "change_routine", "args": {"id": "8f5b187ee7e9f7ec", "action": "run"}, "intent": null}, "keep": true}]], "nonce": "ba84c164"}');
INSERT INTO "message" VALUES(344,'65e8f2f5e88ed362','807a4634b95740c3',1,'reply','add milk, eggs and bread to groceries','2027-03-11 00:01:00.000000','',0,'local:routine-list-shown:36c58d3b611ec984','36c58d3b611ec984',NULL,NULL,'list.add','{"language": "en"}');
INSERT INTO "message" VALUES(345,'65e8f2f5e88ed362','807a4634b95740c3',0,'reply','Added: milk, eggs, bread
Groceries: 3 items','2027-03-11 00:01:00.000000','',0,NULL,'8e5fa77dc9fb0167',344,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_items", "args": {"name": "shopping", "ids": [7, 8, 9]}, "intent": null}, "keep": false}, {"label": "Show list", "action": "open", "call": {"tool": "show_list", "args": {"name": "shopping"}, "intent": null}, "keep": true}]], "nonce": "69ee460e"}');
INSERT INTO "message" VALUES(346,'65e8f2f5e88ed362','807a4634b95740c3',1,'reply','show my groceries list','2027-03-11 00:01:00.000000','',0,'local:routine-list-shown:2555e5a52dbc1fc5','2555e5a52dbc1fc5',NULL,NULL,'list.show','{"language": "en"}');
INSERT INTO "message" VALUES(347,'65e8f2f5e88ed362','807a4634b95740c3',0,'reply','Groceries (3):
1. milk
2. eggs
3. bread','2027-03-11 00:01:00.000000','',0,NULL,'3c6cee91b9c7866c',346,NULL,NULL,'{"choices": [[{"label": "✓ 1", "action": "done", "call": {"tool": "tick_items", "args": {"ids": [7], "page": 0}, "intent": null}, "keep": false}, {"label": "✓ 2", "action": "done", "call": {"tool": "tick_items", "args": {"ids": [8], "page": 0}, "intent": null}, "keep": false}, {"label": "✓ 3", "action": "done", "call": {"tool": "tick_items", "args": {"ids": [9], "page": 0}, "intent": null}, "keep": false}]], "nonce": "f654cd73"}');
INSERT INTO "message" VALUES(348,'65e8f2f5e88ed362','807a4634b95740c3',1,'reply','do this every day at 9am','2027-03-11 00:01:00.000000','',0,'local:routine-list-shown:e38b6dc711b1c240','e38b6dc711b1c240',NULL,NULL,'routine.save','{"language": "en"}');
INSERT INTO "message" VALUES(349,'65e8f2f5e88ed362','807a4634b95740c3',0,'reply','Routine saved, every day at 09:00: “show my groceries list”
First run: Thu, Mar 11 at 09:00
1. Show list · shopping
I''ll still ask before anything that can''t be undone.','2027-03-11 00:01:00.000000','',0,NULL,'fed60cf543aafe55',348,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "change_routine", "args": {"id": "c6b82515c9f972d9", "action": "delete"}, "intent": null}, "keep": false}, {"label": "Run now", "action": "run", "call": {"tool": "change_routine", "args": {"id": "c6b82515c9f972d9", "action": "run"}, "intent": null}, "keep": true}]], "nonce": "27c84eae"}');
INSERT INTO "message" VALUES(350,'c25e37f2c3d9e935','8969f6c697f75520',1,'reply','/settings','2027-03-11 00:01:00.000000','',0,'local:settings:b93078194fe88130','b93078194fe88130',NULL,NULL,'settings','{"language": "en"}');
INSERT INTO "message" VALUES(351,'c25e37f2c3d9e935','8969f6c697f75520',0,'reply','Language: Same as my message
Dates: Month/day
Clock: 24-hour
Time zone: Asia/Shanghai (/timezone)','2027-03-11 00:01:00.000000','',0,NULL,'32cca30abd01942e',350,NULL,NULL,'{"choices": [[{"label": "English", "action": "setting", "call": {"tool": "change_settings", "args": {"language": "en"}, "intent": null}, "keep": false}, {"label": "中文", "action": "setting", "call": {"tool": "change_settings", "args": {"language": "zh"}, "intent": null}, "keep": false}], [{"label": "Day/month", "action": "setting", "call": {"tool": "change_settings", "args": {"date_order": "dmy"}, "intent": null}, "keep": false}, {"label": "12-hour", "action": "setting", "call": {"tool": "change_settings", "args": {"clock24": false}, "intent": null}, "keep": false}], [{"label": "Turn on: evening look at tomorrow", "action": "setting", "call": {"tool": "set_outlook", "args": {"weekly": false, "on": true}, "intent": null}, "keep": false}], [{"label": "Turn on: weekly review", "action": "setting", "call": {"tool": "set_outlook", "args": {"weekly": true, "on": true}, "intent": null}, "keep": false}], [{"label": "Turn off: calendar files", "action": "setting", "call": {"tool": "set_event_files", "args": {"on": false}, "intent": null}, "keep": false}]], "nonce": "e2c60331"}');
INSERT INTO "message" VALUES(352,'d596dd3df0a2bc3d','c11e3c93333e5343',1,'reply','/timezone','2027-03-11 00:01:00.000000','',0,'local:zone-asked:99e41b3a46c6ec6b','99e41b3a46c6ec6b',NULL,NULL,'timezone','{"language": "en"}');
INSERT INTO "message" VALUES(353,'d596dd3df0a2bc3d','c11e3c93333e5343',0,'reply','Is it 08:01 where you are? I have your time zone as Asia/Shanghai.','2027-03-11 00:01:00.000000','',0,NULL,'72238a0e2667a963',352,NULL,NULL,'{"choices": [[{"label": "That''s right", "action": "timezone", "call": {"tool": "set_timezone", "args": {"place": "Asia/Shanghai"}, "intent": null}, "keep": false}, {"label": "Change", "action": "timezone_change", "call": {"tool": "ask_timezone", "args": {}, "intent": null}, "keep": false}]], "nonce": "a77fe88c", "asks": {"tool": "set_timezone", "args": {"place": "Asia/Shanghai"}, "intent": null}}');
INSERT INTO "message" VALUES(354,'c6593d9440c3d025','665475c5b8cf0aef',1,'reply','/timezone','2027-03-11 00:01:00.000000','',0,'local:zone-typed:420d3cccc7accf5d','420d3cccc7accf5d',NULL,NULL,'timezone','{"language": "en"}');
INSERT INTO "message" VALUES(355,'c6593d9440c3d025','665475c5b8cf0aef',0,'reply','Is it 08:01 where you are? I have your time zone as Asia/Shanghai.','2027-03-11 00:01:00.000000','',0,NULL,'22172d27348e42ba',354,NULL,NULL,'{"choices": [[{"label": "That''s right", "action": "timezone", "call": {"tool": "set_timezone", "args": {"place": "Asia/Shanghai"}, "intent": null}, "keep": false}, {"label": "Change", "action": "timezone_change", "call": {"tool": "ask_timezone", "args": {}, "intent": null}, "keep": false}]], "nonce": "8029c8c5", "spent": {"1": 356}, "asks": {"tool": "set_timezone", "args": {"place": "Asia/Shanghai"}, "intent": null}}');
INSERT INTO "message" VALUES(356,'c6593d9440c3d025','665475c5b8cf0aef',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:zone-typed:0328c67d894f7e74','0328c67d894f7e74',NULL,NULL,NULL,'{"language": "en", "press": "355.8029c8c5.1"}');
INSERT INTO "message" VALUES(357,'c6593d9440c3d025','665475c5b8cf0aef',0,'edit','Which city or time zone are you in? For example: Berlin, or America/New_York.','2027-03-11 00:01:00.000000','',0,NULL,'',356,355,NULL,'{"asks": {"tool": "set_timezone", "args": {}, "intent": null}}');
INSERT INTO "message" VALUES(358,'1942f0018c6159f1','157ae071726b5c78',1,'reply','I''m in Tokyo now','2027-03-11 00:01:00.000000','',0,'local:zone-offered:201e0c37c22c367a','201e0c37c22c367a',NULL,NULL,'timezone','{"language": "en"}');
INSERT INTO "message" VALUES(359,'1942f0018c6159f1','157ae071726b5c78',0,'reply','Shall I change your time zone from Asia/Shanghai to Asia/Tokyo?','2027-03-11 00:01:00.000000','',0,NULL,'2a6adbeaae64a452',358,NULL,NULL,'{"choices": [[{"label": "Change", "action": "timezone", "call": {"tool": "set_timezone", "args": {"place": "Asia/Tokyo", "away": true}, "intent": null}, "keep": false}]], "nonce": "6315aff2", "asks": {"tool": "set_timezone", "args": {"place": "Asia/Tokyo", "away": true}, "intent": null}}');
INSERT INTO "message" VALUES(360,'9cbf760c1382ff0b','1198820258a81a87',1,'reply','remember that the spare key is with Priya','2027-03-11 00:01:00.000000','',0,'local:erase:03ee37fa429abee4','03ee37fa429abee4',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(361,'9cbf760c1382ff0b','1198820258a81a87',0,'reply','Remembered: the spare key is with Priya','2027-03-11 00:01:00.000000','',0,NULL,'030cf8107bda2c01',360,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"7e47c69f9b8eb557": 1}}, "intent": null}, "keep": false}]], "nonce": "755a90a7"}');
INSERT INTO "message" VALUES(362,'9cbf760c1382ff0b','1198820258a81a87',1,'reply','/erase','2027-03-11 00:01:00.000000','',0,'local:erase:21b6cff79c56ac23','21b6cff79c56ac23',NULL,NULL,'erase','{"language": "en"}');
INSERT INTO "message" VALUES(363,'9cbf760c1382ff0b','1198820258a81a87',0,'reply','Erase all that I hold about you?
That is every reminder, memory, task, draft, saved file, connection, setting and message. This can''t be undone; /export gives you a copy first.
The chat history on the terminal and the owner''s backups stay.','2027-03-11 00:01:00.000000','',0,NULL,'7ce1a7e7393c2e71',362,NULL,NULL,'{"choices": [[{"label": "Confirm", "action": "confirm", "call": {"tool": "decide", "args": {"approval": "3adf4c94070518ea", "yes": true}, "intent": null}, "keep": false}, {"label": "Cancel", "action": "reject", "call": {"tool": "decide", "args": {"approval": "3adf4c94070518ea", "yes": false}, "intent": null}, "keep": false}]], "nonce": "76112dfe"}');
INSERT INTO "message" VALUES(364,'bfa238ff57febf5d','3e1f89cdf1bbd857',1,'reply','/help','2027-03-11 00:01:00.000000','',0,'local:script:c4a26be6556b6d31','c4a26be6556b6d31',NULL,NULL,'help','{"language": "en"}');
INSERT INTO "message" VALUES(365,'bfa238ff57febf5d','3e1f89cdf1bbd857',0,'reply','Just say what you need. For example:

• remind me at 3pm to call the bank
• add milk to groceries
• put dentist Friday 10am in my calendar
• remember that the spare key is with Priya
• what''s on today?','2027-03-11 00:01:00.000000','',0,NULL,'5e95355f0e6e0595',364,NULL,NULL,'{"choices": [[{"label": "⏰ Reminders and your day", "action": "help", "call": {"tool": "show_help", "args": {"group": "reminders"}, "intent": null}, "keep": false}, {"label": "🔕 When you hear from me", "action": "help", "call": {"tool": "show_help", "args": {"group": "attention"}, "intent": null}, "keep": false}], [{"label": "🧠 Memory", "action": "help", "call": {"tool": "show_help", "args": {"group": "memory"}, "intent": null}, "keep": false}, {"label": "📚 Notes, files and links", "action": "help", "call": {"tool": "show_help", "args": {"group": "library"}, "intent": null}, "keep": false}], [{"label": "🛠 Longer work", "action": "help", "call": {"tool": "show_help", "args": {"group": "tasks"}, "intent": null}, "keep": false}, {"label": "⚙️ Settings and account", "action": "help", "call": {"tool": "show_help", "args": {"group": "other"}, "intent": null}, "keep": false}]], "nonce": "48fabaea"}');
INSERT INTO "message" VALUES(366,'bfa238ff57febf5d','3e1f89cdf1bbd857',1,'reply','run the echo script with marmalade','2027-03-11 00:01:00.000000','',0,'local:script:e6b6719402cbc7aa','e6b6719402cbc7aa',NULL,NULL,'script.run','{"language": "en"}');
INSERT INTO "message" VALUES(367,'bfa238ff57febf5d','3e1f89cdf1bbd857',0,'reply','Run the script “echo”?
/usr/bin/echo
Argument 1: "marmalade"','2027-03-11 00:01:00.000000','',0,NULL,'bb92951c5a532713',366,NULL,NULL,'{"choices": [[{"label": "Confirm", "action": "confirm", "call": {"tool": "decide", "args": {"approval": "f91b71c3ac5da560", "yes": true}, "intent": null}, "keep": false}, {"label": "Cancel", "action": "reject", "call": {"tool": "decide", "args": {"approval": "f91b71c3ac5da560", "yes": false}, "intent": null}, "keep": false}]], "nonce": "9c13f500"}');
INSERT INTO "message" VALUES(368,'35bc2e749f32295e','7ea3347251cd20c4',1,'reply','/help','2027-03-11 00:01:00.000000','',0,'local:mail:dc9fd76a2033da3c','dc9fd76a2033da3c',NULL,NULL,'help','{"language": "en"}');
INSERT INTO "message" VALUES(369,'35bc2e749f32295e','7ea3347251cd20c4',0,'reply','Just say what you need. For example:

• remind me at 3pm to call the bank
• add milk to groceries
• put dentist Friday 10am in my calendar
• remember that the spare key is with Priya
• what''s on today?','2027-03-11 00:01:00.000000','',0,NULL,'fd52add03560abad',368,NULL,NULL,'{"choices": [[{"label": "⏰ Reminders and your day", "action": "help", "call": {"tool": "show_help", "args": {"group": "reminders"}, "intent": null}, "keep": false}, {"label": "🔕 When you hear from me", "action": "help", "call": {"tool": "show_help", "args": {"group": "attention"}, "intent": null}, "keep": false}], [{"label": "🧠 Memory", "action": "help", "call": {"tool": "show_help", "args": {"group": "memory"}, "intent": null}, "keep": false}, {"label": "📚 Notes, files and links", "action": "help", "call": {"tool": "show_help", "args": {"group": "library"}, "intent": null}, "keep": false}], [{"label": "🛠 Longer work", "action": "help", "call": {"tool": "show_help", "args": {"group": "tasks"}, "intent": null}, "keep": false}, {"label": "⚙️ Settings and account", "action": "help", "call": {"tool": "show_help", "args": {"group": "other"}, "intent": null}, "keep": false}]], "nonce": "ec092436"}');
INSERT INTO "message" VALUES(370,'35bc2e749f32295e','7ea3347251cd20c4',1,'reply','remember Dana''s email is dana@client.example','2027-03-11 00:01:00.000000','',0,'local:mail:5e13d56f0862d750','5e13d56f0862d750',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(371,'35bc2e749f32295e','7ea3347251cd20c4',0,'reply','Remembered: Dana''s email is dana@client.example','2027-03-11 00:01:00.000000','',0,NULL,'4906045f4654d2e3',370,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"4f0f22d5a2fd4b57": 1}}, "intent": null}, "keep": false}]], "nonce": "b6bb3dfd"}');
INSERT INTO "message" VALUES(372,'35bc2e749f32295e','7ea3347251cd20c4',1,'reply','email Dana: the contract is signed','2027-03-11 00:01:00.000000','',0,'local:mail:c6b0d9a32c83d6af','c6b0d9a32c83d6af',NULL,NULL,'mail.send','{"language": "en"}');
INSERT INTO "message" VALUES(373,'35bc2e749f32295e','7ea3347251cd20c4',0,'reply','Send this mail?
From: ann0@example.com
To: Dana <dana@client.example>
Subject: the contract is signed

the contract is signed','2027-03-11 00:01:00.000000','',0,NULL,'af6ab03a88b507cb',372,NULL,NULL,'{"choices": [[{"label": "Confirm", "action": "confirm", "call": {"tool": "decide", "args": {"approval": "68f0d7358e4510ac", "yes": true}, "intent": null}, "keep": false}, {"label": "Cancel", "action": "reject", "call": {"tool": "decide", "args": {"approval": "68f0d7358e4510ac", "yes": false}, "intent": null}, "keep": false}]], "nonce": "32064245"}');
INSERT INTO "message" VALUES(374,'57ed2443561b7781','ecc17b5d7c0ab74b',1,'reply','/help','2027-03-11 00:01:00.000000','',0,'local:invitation:5006303dec1e0771','5006303dec1e0771',NULL,NULL,'help','{"language": "en"}');
INSERT INTO "message" VALUES(375,'57ed2443561b7781','ecc17b5d7c0ab74b',0,'reply','Just say what you need. For example:

• remind me at 3pm to call the bank
• add milk to groceries
• put dentist Friday 10am in my calendar
• remember that the spare key is with Priya
• what''s on today?','2027-03-11 00:01:00.000000','',0,NULL,'9964e689b9ed2f1f',374,NULL,NULL,'{"choices": [[{"label": "⏰ Reminders and your day", "action": "help", "call": {"tool": "show_help", "args": {"group": "reminders"}, "intent": null}, "keep": false}, {"label": "🔕 When you hear from me", "action": "help", "call": {"tool": "show_help", "args": {"group": "attention"}, "intent": null}, "keep": false}], [{"label": "🧠 Memory", "action": "help", "call": {"tool": "show_help", "args": {"group": "memory"}, "intent": null}, "keep": false}, {"label": "📚 Notes, files and links", "action": "help", "call": {"tool": "show_help", "args": {"group": "library"}, "intent": null}, "keep": false}], [{"label": "🛠 Longer work", "action": "help", "call": {"tool": "show_help", "args": {"group": "tasks"}, "intent": null}, "keep": false}, {"label": "⚙️ Settings and account", "action": "help", "call": {"tool": "show_help", "args": {"group": "other"}, "intent": null}, "keep": false}]], "nonce": "2656a509"}');
INSERT INTO "message" VALUES(376,'57ed2443561b7781','ecc17b5d7c0ab74b',1,'reply','remember Dana''s email is dana@client.example','2027-03-11 00:01:00.000000','',0,'local:invitation:935aaa400617ac40','935aaa400617ac40',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(377,'57ed2443561b7781','ecc17b5d7c0ab74b',0,'reply','Remembered: Dana''s email is dana@client.example','2027-03-11 00:01:00.000000','',0,NULL,'985988a91dfa5583',376,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"686be7a4dea34ffa": 1}}, "intent": null}, "keep": false}]], "nonce": "0b384720"}');
INSERT INTO "message" VALUES(378,'57ed2443561b7781','ecc17b5d7c0ab74b',1,'reply','invite Dana to the kickoff Friday 2-3pm','2027-03-11 00:01:00.000000','',0,'local:invitation:5b8fffb93873e51c','5b8fffb93873e51c',NULL,NULL,'mail.invite','{"language": "en"}');
INSERT INTO "message" VALUES(379,'57ed2443561b7781','ecc17b5d7c0ab74b',0,'reply','Send this invitation, and add it to your built-in calendar?
From: ann0@example.com
To: Dana <dana@client.example>
Subject: Invitation: kickoff

kickoff
Fri, Mar 12, 14:00–15:00 (Asia/Shanghai)','2027-03-11 00:01:00.000000','',0,NULL,'5723397801d20ee5',378,NULL,NULL,'{"choices": [[{"label": "Confirm", "action": "confirm", "call": {"tool": "decide", "args": {"approval": "885b71b36a48fe24", "yes": true}, "intent": null}, "keep": false}, {"label": "Cancel", "action": "reject", "call": {"tool": "decide", "args": {"approval": "885b71b36a48fe24", "yes": false}, "intent": null}, "keep": false}]], "nonce": "51f7f1b1"}');
INSERT INTO "message" VALUES(380,'9c076994d9ae58e6','29f81f679e41f318',1,'reply','/help','2027-03-11 00:01:00.000000','',0,'local:file-trashed:8a33bc5b1f0cc403','8a33bc5b1f0cc403',NULL,NULL,'help','{"language": "en"}');
INSERT INTO "message" VALUES(381,'9c076994d9ae58e6','29f81f679e41f318',0,'reply','Just say what you need. For example:

• remind me at 3pm to call the bank
• add milk to groceries
• put dentist Friday 10am in my calendar
• remember that the spare key is with Priya
• what''s on today?','2027-03-11 00:01:00.000000','',0,NULL,'cc1d84800017faed',380,NULL,NULL,'{"choices": [[{"label": "⏰ Reminders and your day", "action": "help", "call": {"tool": "show_help", "args": {"group": "reminders"}, "intent": null}, "keep": false}, {"label": "🔕 When you hear from me", "action": "help", "call": {"tool": "show_help", "args": {"group": "attention"}, "intent": null}, "keep": false}], [{"label": "🧠 Memory", "action": "help", "call": {"tool": "show_help", "args": {"group": "memory"}, "intent": null}, "keep": false}, {"label": "📚 Notes, files and links", "action": "help", "call": {"tool": "show_help", "args": {"group": "library"}, "intent": null}, "keep": false}], [{"label": "🛠 Longer work", "action": "help", "call": {"tool": "show_help", "args": {"group": "tasks"}, "intent": null}, "keep": false}, {"label": "⚙️ Settings and account", "action": "help", "call": {"tool": "show_help", "args": {"group": "other"}, "intent": null}, "keep": false}]], "nonce": "9d25d45c"}');
INSERT INTO "message" VALUES(382,'9c076994d9ae58e6','29f81f679e41f318',1,'reply','please see to the thing we spoke of','2027-03-11 00:01:00.000000','',0,'local:file-trashed:afdde20563dc7c72','afdde20563dc7c72',NULL,NULL,NULL,'{"language": "en"}');
INSERT INTO "message" VALUES(383,'9c076994d9ae58e6','29f81f679e41f318',0,'reply','Saved in your workspace as plan.md','2027-03-11 00:01:00.000000','',0,NULL,'2b8c167194d96e07',382,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "put_back", "args": {"bin": "d7614ccd65697abf", "paths": ["plan.md"]}, "intent": null}, "keep": false}]], "nonce": "0d86c63a", "file": {"name": "plan.md", "mime": "text/markdown"}}');
INSERT INTO "message" VALUES(384,'9c076994d9ae58e6','29f81f679e41f318',0,'reply','Okay.','2027-03-11 00:01:00.000000','',0,NULL,'b8bcc8e580d04be4',382,NULL,NULL,'{"markdown": true}');
INSERT INTO "message" VALUES(385,'9c076994d9ae58e6','29f81f679e41f318',1,'reply','trash plan.md','2027-03-11 00:01:00.000000','',0,'local:file-trashed:03a880fa93113547','03a880fa93113547',NULL,NULL,'file.trash','{"language": "en"}');
INSERT INTO "message" VALUES(386,'9c076994d9ae58e6','29f81f679e41f318',0,'reply','plan.md is in the trash, for 30 days.','2027-03-11 00:01:00.000000','',0,NULL,'7773db9cf06bd736',385,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "put_back", "args": {"bin": "f9eb4770be3155fb", "paths": ["plan.md"]}, "intent": null}, "keep": false}]], "nonce": "21d94c3a"}');
INSERT INTO "message" VALUES(387,'98a496909c3f0353','ebea40bd00da1135',1,'reply','/help','2027-03-11 00:01:00.000000','',0,'local:file-moved:d1b7ea2f5faef177','d1b7ea2f5faef177',NULL,NULL,'help','{"language": "en"}');
INSERT INTO "message" VALUES(388,'98a496909c3f0353','ebea40bd00da1135',0,'reply','Just say what you need. For example:

• remind me at 3pm to call the bank
• add milk to groceries
• put dentist Friday 10am in my calendar
• remember that the spare key is with Priya
• what''s on today?','2027-03-11 00:01:00.000000','',0,NULL,'eada1b5f88d6e5ad',387,NULL,NULL,'{"choices": [[{"label": "⏰ Reminders and your day", "action": "help", "call": {"tool": "show_help", "args": {"group": "reminders"}, "intent": null}, "keep": false}, {"label": "🔕 When you hear from me", "action": "help", "call": {"tool": "show_help", "args": {"group": "attention"}, "intent": null}, "keep": false}], [{"label": "🧠 Memory", "action": "help", "call": {"tool": "show_help", "args": {"group": "memory"}, "intent": null}, "keep": false}, {"label": "📚 Notes, files and links", "action": "help", "call": {"tool": "show_help", "args": {"group": "library"}, "intent": null}, "keep": false}], [{"label": "🛠 Longer work", "action": "help", "call": {"tool": "show_help", "args": {"group": "tasks"}, "intent": null}, "keep": false}, {"label": "⚙️ Settings and account", "action": "help", "call": {"tool": "show_help", "args": {"group": "other"}, "intent": null}, "keep": false}]], "nonce": "0b9455f5"}');
INSERT INTO "message" VALUES(389,'98a496909c3f0353','ebea40bd00da1135',1,'reply','please see to the thing we spoke of','2027-03-11 00:01:00.000000','',0,'local:file-moved:9f979b39af5edcdc','9f979b39af5edcdc',NULL,NULL,NULL,'{"language": "en"}');
INSERT INTO "message" VALUES(390,'98a496909c3f0353','ebea40bd00da1135',0,'reply','Saved in your workspace as plan.md','2027-03-11 00:01:00.000000','',0,NULL,'bcc0a607733395f4',389,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "put_back", "args": {"bin": "8b3c3e600a067720", "paths": ["plan.md"]}, "intent": null}, "keep": false}]], "nonce": "b688c4af", "file": {"name": "plan.md", "mime": "text/markdown"}}');
INSERT INTO "message" VALUES(391,'98a496909c3f0353','ebea40bd00da1135',0,'reply','Okay.','2027-03-11 00:01:00.000000','',0,NULL,'3b3ebee79b2376dd',389,NULL,NULL,'{"markdown": true}');
INSERT INTO "message" VALUES(392,'98a496909c3f0353','ebea40bd00da1135',1,'reply','move plan.md to old/','2027-03-11 00:01:00.000000','',0,'local:file-moved:45f23fa50710cc13','45f23fa50710cc13',NULL,NULL,'file.move','{"language": "en"}');
INSERT INTO "message" VALUES(393,'98a496909c3f0353','ebea40bd00da1135',0,'reply','Moved plan.md to old/plan.md','2027-03-11 00:01:00.000000','',0,NULL,'c6597c94ecf09bae',392,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "move_file", "args": {"path": "old/plan.md", "to": "plan.md"}, "intent": null}, "keep": false}]], "nonce": "f45f29a8"}');
INSERT INTO "message" VALUES(394,'d722dbb204b603bc','72577bc1bc5a784c',1,'reply','how are you this evening?','2027-03-11 00:01:00.000000','',0,'local:model-away:af9cd2c0d45fffc0','af9cd2c0d45fffc0',NULL,NULL,NULL,'{"language": "en", "recalled": []}');
INSERT INTO "message" VALUES(395,'d722dbb204b603bc','72577bc1bc5a784c',0,'reply','The model isn''t answering right now, so I''ve kept your request. Reminders, memory and commands still work.','2027-03-11 00:01:00.000000','',0,NULL,'b8a9b20ac7edee8d',394,NULL,NULL,'{"choices": [[{"label": "Try again", "action": "retry", "call": {"tool": "typed", "args": {"text": "", "resumes": 394}, "intent": null}, "keep": false}]], "nonce": "ab04f14b"}');
INSERT INTO "message" VALUES(396,'63d69617a4059c2f','cd17e203de2affee',1,'reply','remember that the spare key is with Priya','2027-03-11 00:01:00.000000','',0,'local:model-card:60b6b54f702110eb','60b6b54f702110eb',NULL,NULL,'memory.remember','{"language": "en"}');
INSERT INTO "message" VALUES(397,'63d69617a4059c2f','cd17e203de2affee',0,'reply','Remembered: the spare key is with Priya','2027-03-11 00:01:00.000000','',0,NULL,'02b01a2d5db33304',396,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "undo_remember", "args": {"versions": {"fa3c43e177129f1b": 1}}, "intent": null}, "keep": false}]], "nonce": "884da0ee"}');
INSERT INTO "message" VALUES(398,'63d69617a4059c2f','cd17e203de2affee',1,'reply','please see to the thing we spoke of','2027-03-11 00:01:00.000000','',0,'local:model-card:f2bdd6e34a5f1c00','f2bdd6e34a5f1c00',NULL,NULL,NULL,'{"language": "en", "steps": [{"text": "", "calls": [{"name": "forget", "arguments": "{\"words\": \"spare key\"}", "echo": {}}], "tokens": 100, "echo": {}, "cut": false, "blind": false}], "waits": ["m398_0_0"]}');
INSERT INTO "message" VALUES(399,'63d69617a4059c2f','cd17e203de2affee',0,'reply','Forget this for good?

• the spare key is with Priya

My copies of the messages that held it go too.

I can''t reach this chat''s own history, or any backups.','2027-03-11 00:01:00.000000','',0,NULL,'905bfa9ab59cd883',398,NULL,NULL,'{"choices": [[{"label": "Confirm", "action": "confirm", "call": {"tool": "decide", "args": {"approval": "0246d4f0c272ee67", "yes": true}, "intent": null}, "keep": false}, {"label": "Cancel", "action": "reject", "call": {"tool": "decide", "args": {"approval": "0246d4f0c272ee67", "yes": false}, "intent": null}, "keep": false}]], "nonce": "5995958a"}');
INSERT INTO "message" VALUES(400,'8f17128bedbc802e','b453234b28c82c68',1,'reply','Help me get ready for next week''s client meeting','2027-03-11 00:01:00.000000','',0,'local:task-done:b40a8223ba165ebc','b40a8223ba165ebc',NULL,NULL,'task.start','{"language": "en"}');
INSERT INTO "message" VALUES(401,'8f17128bedbc802e','b453234b28c82c68',0,'status','⏳ Working: Help me get ready for next week''s client meeting','2027-03-11 00:01:00.000000','',0,NULL,'592c6c980995b7ac',400,NULL,NULL,'{"choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "2bf632d9e1321c3a"}, "intent": null}, "keep": true}]], "nonce": "93d63220", "silent": true, "status": true}');
INSERT INTO "message" VALUES(402,'8f17128bedbc802e','b453234b28c82c68',0,'edit','⏳ Working: Help me get ready for next week''s client meeting
Stage 1 of 1: Set a reminder','2027-03-11 00:01:00.000000','',0,NULL,'',400,401,NULL,'{"choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "2bf632d9e1321c3a"}, "intent": null}, "keep": true}]], "nonce": "9da9955d", "silent": true, "status": true}');
INSERT INTO "message" VALUES(403,'8f17128bedbc802e','b453234b28c82c68',0,'reply','⏰ print it · Thu, Mar 11 at 16:00','2027-03-11 00:01:00.000000','',0,NULL,'2595075a2ffb80a5',400,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["391ba59efe2bb40a"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "391ba59efe2bb40a"}, "intent": null}, "keep": true}]], "nonce": "e5f5ac99"}');
INSERT INTO "message" VALUES(404,'8f17128bedbc802e','b453234b28c82c68',0,'edit','⏳ Working: Help me get ready for next week''s client meeting
1 step taken so far.
Done:
• ⏰ print it · Thu, Mar 11 at 16:00','2027-03-11 00:01:00.000000','',0,NULL,'',400,401,NULL,'{"choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "2bf632d9e1321c3a"}, "intent": null}, "keep": true}]], "nonce": "69dba6e1", "silent": true, "status": true}');
INSERT INTO "message" VALUES(405,'8f17128bedbc802e','b453234b28c82c68',0,'reply','Lead with the price.','2027-03-11 00:01:00.000000','',0,NULL,'f54234269c02cdd0',400,NULL,NULL,'{"markdown": true}');
INSERT INTO "message" VALUES(406,'8f17128bedbc802e','b453234b28c82c68',0,'edit','✅ Done: Help me get ready for next week''s client meeting
Done:
• ⏰ print it · Thu, Mar 11 at 16:00','2027-03-11 00:01:00.000000','',0,NULL,'',400,401,NULL,'{"choices": [[{"label": "👍", "action": "thumbs_up", "call": {"tool": "rate_task", "args": {"id": "2bf632d9e1321c3a", "rating": "thumbs_up"}, "intent": null}, "keep": true}, {"label": "👎", "action": "thumbs_down", "call": {"tool": "rate_task", "args": {"id": "2bf632d9e1321c3a", "rating": "thumbs_down"}, "intent": null}, "keep": true}]], "nonce": "f3d26ce6", "silent": true, "status": true}');
INSERT INTO "message" VALUES(407,'5bac3d4f284ce90f','23fb7b3923b31346',1,'reply','Help me get ready for next week''s client meeting','2027-03-11 00:01:00.000000','',0,'local:task-comment:e1de8a011ce55524','e1de8a011ce55524',NULL,NULL,'task.start','{"language": "en"}');
INSERT INTO "message" VALUES(408,'5bac3d4f284ce90f','23fb7b3923b31346',0,'status','⏳ Working: Help me get ready for next week''s client meeting','2027-03-11 00:01:00.000000','',0,NULL,'51ccffebf9d448e0',407,NULL,NULL,'{"choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "13b3c81fb7415524"}, "intent": null}, "keep": true}]], "nonce": "14c3687f", "silent": true, "status": true}');
INSERT INTO "message" VALUES(409,'5bac3d4f284ce90f','23fb7b3923b31346',0,'edit','⏳ Working: Help me get ready for next week''s client meeting
Stage 1 of 1: Set a reminder','2027-03-11 00:01:00.000000','',0,NULL,'',407,408,NULL,'{"choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "13b3c81fb7415524"}, "intent": null}, "keep": true}]], "nonce": "1009c9c4", "silent": true, "status": true}');
INSERT INTO "message" VALUES(410,'5bac3d4f284ce90f','23fb7b3923b31346',0,'reply','⏰ print it · Thu, Mar 11 at 16:00','2027-03-11 00:01:00.000000','',0,NULL,'26cff6989e4d54bb',407,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["0fb402bf03e4f5e7"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "0fb402bf03e4f5e7"}, "intent": null}, "keep": true}]], "nonce": "e30ae875"}');
INSERT INTO "message" VALUES(411,'5bac3d4f284ce90f','23fb7b3923b31346',0,'edit','⏳ Working: Help me get ready for next week''s client meeting
1 step taken so far.
Done:
• ⏰ print it · Thu, Mar 11 at 16:00','2027-03-11 00:01:00.000000','',0,NULL,'',407,408,NULL,'{"choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "13b3c81fb7415524"}, "intent": null}, "keep": true}]], "nonce": "c5b8c0c8", "silent": true, "status": true}');
INSERT INTO "message" VALUES(412,'5bac3d4f284ce90f','23fb7b3923b31346',0,'reply','Lead with the price.','2027-03-11 00:01:00.000000','',0,NULL,'04a4f1c734eac341',407,NULL,NULL,'{"markdown": true}');
INSERT INTO "message" VALUES(413,'5bac3d4f284ce90f','23fb7b3923b31346',0,'edit','✅ Done: Help me get ready for next week''s client meeting
Done:
• ⏰ print it · Thu, Mar 11 at 16:00','2027-03-11 00:01:00.000000','',0,NULL,'',407,408,NULL,'{"choices": [[{"label": "👍", "action": "thumbs_up", "call": {"tool": "rate_task", "args": {"id": "13b3c81fb7415524", "rating": "thumbs_up"}, "intent": null}, "keep": true}, {"label": "👎", "action": "thumbs_down", "call": {"tool": "rate_task", "args": {"id": "13b3c81fb7415524", "rating": "thumbs_down"}, "intent": null}, "keep": true}]], "nonce": "cfb0944c", "silent": true, "status": true}');
INSERT INTO "message" VALUES(414,'5bac3d4f284ce90f','23fb7b3923b31346',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:task-comment:cdeda92644ae3ef4','cdeda92644ae3ef4',NULL,NULL,NULL,'{"language": "en", "press": "413.cfb0944c.1"}');
INSERT INTO "message" VALUES(415,'5bac3d4f284ce90f','23fb7b3923b31346',0,'edit','✅ Done: Help me get ready for next week''s client meeting
Done:
• ⏰ print it · Thu, Mar 11 at 16:00','2027-03-11 00:01:00.000000','',0,NULL,'',414,408,NULL,'{"nonce": "fefc1acb", "silent": true, "status": true}');
INSERT INTO "message" VALUES(416,'5bac3d4f284ce90f','23fb7b3923b31346',0,'reply','Noted.','2027-03-11 00:01:00.000000','',0,NULL,'164e7b78624ec6f1',414,NULL,NULL,'{"choices": [[{"label": "Add a comment", "action": "comment", "call": {"tool": "comment_on_task", "args": {"id": "13b3c81fb7415524"}, "intent": null}, "keep": true}]], "nonce": "12a6ca59", "silent": true}');
INSERT INTO "message" VALUES(417,'9fb74b257a0dc6be','200a08b6b5d6d5f5',1,'reply','Help me get ready for next week''s client meeting','2027-03-11 00:01:00.000000','',0,'local:task-commenting:bc26b3d1f5bb2baa','bc26b3d1f5bb2baa',NULL,NULL,'task.start','{"language": "en"}');
INSERT INTO "message" VALUES(418,'9fb74b257a0dc6be','200a08b6b5d6d5f5',0,'status','⏳ Working: Help me get ready for next week''s client meeting','2027-03-11 00:01:00.000000','',0,NULL,'8edc287607e2b265',417,NULL,NULL,'{"choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "2aeb34b9c028aae1"}, "intent": null}, "keep": true}]], "nonce": "f48790a4", "silent": true, "status": true}');
INSERT INTO "message" VALUES(419,'9fb74b257a0dc6be','200a08b6b5d6d5f5',0,'edit','⏳ Working: Help me get ready for next week''s client meeting
Stage 1 of 1: Set a reminder','2027-03-11 00:01:00.000000','',0,NULL,'',417,418,NULL,'{"choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "2aeb34b9c028aae1"}, "intent": null}, "keep": true}]], "nonce": "9e1a2d15", "silent": true, "status": true}');
INSERT INTO "message" VALUES(420,'9fb74b257a0dc6be','200a08b6b5d6d5f5',0,'reply','⏰ print it · Thu, Mar 11 at 16:00','2027-03-11 00:01:00.000000','',0,NULL,'8dab5984e043c5e9',417,NULL,NULL,'{"choices": [[{"label": "Undo", "action": "undo", "call": {"tool": "take_back_reminders", "args": {"ids": ["f4b1f7c2344a9647"]}, "intent": null}, "keep": false}, {"label": "Change", "action": "priority", "call": {"tool": "ask_priority", "args": {"id": "f4b1f7c2344a9647"}, "intent": null}, "keep": true}]], "nonce": "869ffbe2"}');
INSERT INTO "message" VALUES(421,'9fb74b257a0dc6be','200a08b6b5d6d5f5',0,'edit','⏳ Working: Help me get ready for next week''s client meeting
1 step taken so far.
Done:
• ⏰ print it · Thu, Mar 11 at 16:00','2027-03-11 00:01:00.000000','',0,NULL,'',417,418,NULL,'{"choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "2aeb34b9c028aae1"}, "intent": null}, "keep": true}]], "nonce": "058e6c8f", "silent": true, "status": true}');
INSERT INTO "message" VALUES(422,'9fb74b257a0dc6be','200a08b6b5d6d5f5',0,'reply','Lead with the price.','2027-03-11 00:01:00.000000','',0,NULL,'ad6d39ebe8858a70',417,NULL,NULL,'{"markdown": true}');
INSERT INTO "message" VALUES(423,'9fb74b257a0dc6be','200a08b6b5d6d5f5',0,'edit','✅ Done: Help me get ready for next week''s client meeting
Done:
• ⏰ print it · Thu, Mar 11 at 16:00','2027-03-11 00:01:00.000000','',0,NULL,'',417,418,NULL,'{"choices": [[{"label": "👍", "action": "thumbs_up", "call": {"tool": "rate_task", "args": {"id": "2aeb34b9c028aae1", "rating": "thumbs_up"}, "intent": null}, "keep": true}, {"label": "👎", "action": "thumbs_down", "call": {"tool": "rate_task", "args": {"id": "2aeb34b9c028aae1", "rating": "thumbs_down"}, "intent": null}, "keep": true}]], "nonce": "c4f09c55", "silent": true, "status": true}');
INSERT INTO "message" VALUES(424,'9fb74b257a0dc6be','200a08b6b5d6d5f5',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:task-commenting:e1eee9e7bd38998c','e1eee9e7bd38998c',NULL,NULL,NULL,'{"language": "en", "press": "423.c4f09c55.1"}');
INSERT INTO "message" VALUES(425,'9fb74b257a0dc6be','200a08b6b5d6d5f5',0,'edit','✅ Done: Help me get ready for next week''s client meeting
Done:
• ⏰ print it · Thu, Mar 11 at 16:00','2027-03-11 00:01:00.000000','',0,NULL,'',424,418,NULL,'{"nonce": "c694a9dd", "silent": true, "status": true}');
INSERT INTO "message" VALUES(426,'9fb74b257a0dc6be','200a08b6b5d6d5f5',0,'reply','Noted.','2027-03-11 00:01:00.000000','',0,NULL,'71c911388592ec24',424,NULL,NULL,'{"choices": [[{"label": "Add a comment", "action": "comment", "call": {"tool": "comment_on_task", "args": {"id": "2aeb34b9c028aae1"}, "intent": null}, "keep": true}]], "nonce": "4e1c33ab", "silent": true}');
INSERT INTO "message" VALUES(427,'9fb74b257a0dc6be','200a08b6b5d6d5f5',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:task-commenting:db3aeabe3e2a6795','db3aeabe3e2a6795',NULL,NULL,NULL,'{"language": "en", "press": "426.4e1c33ab.0"}');
INSERT INTO "message" VALUES(428,'9fb74b257a0dc6be','200a08b6b5d6d5f5',0,'reply','What should I keep doing, or do differently?','2027-03-11 00:01:00.000000','',0,NULL,'5bdaf624044318fe',427,NULL,NULL,'{"asks": {"tool": "comment_on_task", "args": {"id": "2aeb34b9c028aae1"}, "intent": null}}');
INSERT INTO "message" VALUES(429,'e01f5724ac38d882','09075f86552a4254',1,'reply','Help me get ready for next week''s client meeting somewhere','2027-03-11 00:01:00.000000','',0,'local:task-question:356c0759caa52922','356c0759caa52922',NULL,NULL,'task.start','{"language": "en"}');
INSERT INTO "message" VALUES(430,'e01f5724ac38d882','09075f86552a4254',0,'status','⏳ Working: Help me get ready for next week''s client meeting somewhere','2027-03-11 00:01:00.000000','',0,NULL,'13a887b9f25dcf78',429,NULL,NULL,'{"choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "7bac8c8dee2af707"}, "intent": null}, "keep": true}]], "nonce": "6e00b792", "silent": true, "status": true}');
INSERT INTO "message" VALUES(431,'e01f5724ac38d882','09075f86552a4254',0,'reply','Which client?','2027-03-11 00:01:00.000000','',0,NULL,'b1dc910d8feb085a',429,NULL,NULL,'{"choices": [[{"label": "Go on without it", "action": "skip", "call": {"tool": "answer_task", "args": {"id": "7bac8c8dee2af707", "answer": ""}, "intent": null}, "keep": true}]], "nonce": "6eaaf9ce", "asks": {"tool": "answer_task", "args": {"id": "7bac8c8dee2af707"}, "intent": null}}');
INSERT INTO "message" VALUES(432,'e01f5724ac38d882','09075f86552a4254',0,'edit','✋ Needs you: Help me get ready for next week''s client meeting somewhere
I have one question, below.','2027-03-11 00:01:00.000000','',0,NULL,'',429,430,NULL,'{"choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "7bac8c8dee2af707"}, "intent": null}, "keep": true}]], "nonce": "3282ff1a", "silent": true, "status": true}');
INSERT INTO "message" VALUES(433,'cc5204a9f216b503','6619b97d52ab2365',1,'reply','Help me get ready for next week''s client meeting somewhere','2027-03-11 00:01:00.000000','',0,'local:task-list:9cdf717563e0a427','9cdf717563e0a427',NULL,NULL,'task.start','{"language": "en"}');
INSERT INTO "message" VALUES(434,'cc5204a9f216b503','6619b97d52ab2365',0,'status','⏳ Working: Help me get ready for next week''s client meeting somewhere','2027-03-11 00:01:00.000000','',0,NULL,'0b93861047384594',433,NULL,NULL,'{"choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "92d853c8eb1a7614"}, "intent": null}, "keep": true}]], "nonce": "f588c456", "silent": true, "status": true}');
INSERT INTO "message" VALUES(435,'cc5204a9f216b503','6619b97d52ab2365',0,'reply','Which client?','2027-03-11 00:01:00.000000','',0,NULL,'3aac0bd02ac52e0f',433,NULL,NULL,'{"choices": [[{"label": "Go on without it", "action": "skip", "call": {"tool": "answer_task", "args": {"id": "92d853c8eb1a7614", "answer": ""}, "intent": null}, "keep": true}]], "nonce": "191dbe45", "asks": {"tool": "answer_task", "args": {"id": "92d853c8eb1a7614"}, "intent": null}}');
INSERT INTO "message" VALUES(436,'cc5204a9f216b503','6619b97d52ab2365',0,'edit','✋ Needs you: Help me get ready for next week''s client meeting somewhere
I have one question, below.','2027-03-11 00:01:00.000000','',0,NULL,'',433,434,NULL,'{"choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "92d853c8eb1a7614"}, "intent": null}, "keep": true}]], "nonce": "47a0367d", "silent": true, "status": true}');
INSERT INTO "message" VALUES(437,'cc5204a9f216b503','6619b97d52ab2365',1,'reply','/tasks','2027-03-11 00:01:00.000000','',0,'local:task-list:1d22044bd829b8bf','1d22044bd829b8bf',NULL,NULL,'task.list','{"language": "en"}');
INSERT INTO "message" VALUES(438,'cc5204a9f216b503','6619b97d52ab2365',0,'reply','1. ✋ Needs you: Help me get ready for next week''s client meeting somewhere

/tasks high 1 (or normal, low) sets which runs first. /tasks discard 1 deletes one, and /tasks new GOAL starts one.','2027-03-11 00:01:00.000000','',0,NULL,'28e2e8ad0a5a79e7',437,NULL,NULL,'{"choices": [[{"label": "Continue 1", "action": "continue", "call": {"tool": "continue_work", "args": {"id": "92d853c8eb1a7614"}, "intent": null}, "keep": true}, {"label": "Discard 1", "action": "discard", "call": {"tool": "discard_task", "args": {"id": "92d853c8eb1a7614"}, "intent": null}, "keep": true}]], "nonce": "c9053adc"}');
INSERT INTO "message" VALUES(439,'d5a9057ab12dea9e','6197ae6b37c4e11e',1,'reply','Help me get ready for next week''s client meeting somewhere','2027-03-11 00:01:00.000000','',0,'local:task-discard:fb55495f2ce4a2ab','fb55495f2ce4a2ab',NULL,NULL,'task.start','{"language": "en"}');
INSERT INTO "message" VALUES(440,'d5a9057ab12dea9e','6197ae6b37c4e11e',0,'status','⏳ Working: Help me get ready for next week''s client meeting somewhere','2027-03-11 00:01:00.000000','',0,NULL,'640e1fc9f3047e79',439,NULL,NULL,'{"choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "e0bb1eff2cb244e7"}, "intent": null}, "keep": true}]], "nonce": "eb28019c", "silent": true, "status": true}');
INSERT INTO "message" VALUES(441,'d5a9057ab12dea9e','6197ae6b37c4e11e',0,'reply','Which client?','2027-03-11 00:01:00.000000','',0,NULL,'15854204c91b0720',439,NULL,NULL,'{"choices": [[{"label": "Go on without it", "action": "skip", "call": {"tool": "answer_task", "args": {"id": "e0bb1eff2cb244e7", "answer": ""}, "intent": null}, "keep": true}]], "nonce": "f4033aaf", "asks": {"tool": "answer_task", "args": {"id": "e0bb1eff2cb244e7"}, "intent": null}}');
INSERT INTO "message" VALUES(442,'d5a9057ab12dea9e','6197ae6b37c4e11e',0,'edit','✋ Needs you: Help me get ready for next week''s client meeting somewhere
I have one question, below.','2027-03-11 00:01:00.000000','',0,NULL,'',439,440,NULL,'{"choices": [[{"label": "Stop", "action": "stop", "call": {"tool": "stop_task", "args": {"id": "e0bb1eff2cb244e7"}, "intent": null}, "keep": true}]], "nonce": "ee69afbf", "silent": true, "status": true}');
INSERT INTO "message" VALUES(443,'d5a9057ab12dea9e','6197ae6b37c4e11e',1,'reply','/tasks','2027-03-11 00:01:00.000000','',0,'local:task-discard:adee9a0652f1ed87','adee9a0652f1ed87',NULL,NULL,'task.list','{"language": "en"}');
INSERT INTO "message" VALUES(444,'d5a9057ab12dea9e','6197ae6b37c4e11e',0,'reply','1. ✋ Needs you: Help me get ready for next week''s client meeting somewhere

/tasks high 1 (or normal, low) sets which runs first. /tasks discard 1 deletes one, and /tasks new GOAL starts one.','2027-03-11 00:01:00.000000','',0,NULL,'064d41b57c84c70a',443,NULL,NULL,'{"choices": [[{"label": "Continue 1", "action": "continue", "call": {"tool": "continue_work", "args": {"id": "e0bb1eff2cb244e7"}, "intent": null}, "keep": true}, {"label": "Discard 1", "action": "discard", "call": {"tool": "discard_task", "args": {"id": "e0bb1eff2cb244e7"}, "intent": null}, "keep": true}]], "nonce": "014a7f00"}');
INSERT INTO "message" VALUES(445,'d5a9057ab12dea9e','6197ae6b37c4e11e',1,'reply','','2027-03-11 00:01:00.000000','',0,'local:task-discard:e014cca6ce65d9e2','e014cca6ce65d9e2',NULL,NULL,NULL,'{"language": "en", "press": "444.014a7f00.1"}');
INSERT INTO "message" VALUES(446,'d5a9057ab12dea9e','6197ae6b37c4e11e',0,'reply','Discard this task?
Help me get ready for next week''s client meeting somewhere

Its plan and progress are deleted. What it saved, set or sent stays, and so do your memories.','2027-03-11 00:01:00.000000','',0,NULL,'fca3aab30dc04a28',445,NULL,NULL,'{"choices": [[{"label": "Confirm", "action": "confirm", "call": {"tool": "decide", "args": {"approval": "552d05d5a7a49e13", "yes": true}, "intent": null}, "keep": false}, {"label": "Cancel", "action": "reject", "call": {"tool": "decide", "args": {"approval": "552d05d5a7a49e13", "yes": false}, "intent": null}, "keep": false}]], "nonce": "c62174f7"}');
CREATE TABLE namedlist (
	id INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_namedlist PRIMARY KEY (id), 
	CONSTRAINT fk_namedlist_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE notice (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	ref VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	priority VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	due DATETIME NOT NULL, 
	whole_day BOOLEAN NOT NULL, 
	undated BOOLEAN NOT NULL, 
	fixed BOOLEAN NOT NULL, 
	nudge BOOLEAN NOT NULL, 
	account_id VARCHAR NOT NULL, 
	project VARCHAR NOT NULL, 
	marked BOOLEAN NOT NULL, 
	origin_id INTEGER, 
	buttons JSON NOT NULL, 
	held BOOLEAN NOT NULL, 
	late BOOLEAN NOT NULL, 
	release_at DATETIME, 
	CONSTRAINT pk_notice PRIMARY KEY (id), 
	CONSTRAINT fk_notice_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_notice_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "notice" VALUES('0844fe3bcca09edd','f0febd6936f8fa7d','reminder:247bc4d47251db39','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('18692de4d4442b55','f0febd6936f8fa7d','reminder:1c46a2ac26ceaaa1','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('09c302c032cdfd62','f0febd6936f8fa7d','reminder:5c36176d167c65f6','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('492a36d8c981424c','a3aa24b784394c44','reminder:aa63ad6b41b327e6','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('23aa0401feb0a0cb','a3aa24b784394c44','reminder:18fc9b5f232f4feb','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('f33fc2ebca1f672c','a3aa24b784394c44','reminder:8aef5f317c3b0d11','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('d01f676921ecfa32','a3aa24b784394c44','reminder:f4b70896e5abdd10','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('fb87af36c8a6b22b','a3aa24b784394c44','reminder:63f011677874715f','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('51aaf8434f9703d6','a3aa24b784394c44','reminder:49d16047bc00f7aa','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('c14ab1d82ee7ee30','a3aa24b784394c44','reminder:7c418edcb79a9926','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('513a684d81aa5735','a3aa24b784394c44','reminder:c93f88bd797e9567','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('5c4f5c4d9565b27c','a3aa24b784394c44','reminder:8dad05261462678f','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('42f4e89c35337e3f','a3aa24b784394c44','reminder:de08df621cd309bd','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('b08e1125a2fd8237','a3aa24b784394c44','reminder:e11ba5d6d2c59259','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('0ba13fd1f85522b7','a3aa24b784394c44','reminder:2563de84f98e351d','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('9d61babeba4f1355','a3aa24b784394c44','reminder:ac9af5346598a1e4','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('02870ba46659002f','a3aa24b784394c44','reminder:4c2c50dd252b69ce','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('f7f28a1cfccf69bc','a3aa24b784394c44','reminder:79a2b96a6e5ec69f','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('38b8cbe28e1757dc','a3aa24b784394c44','reminder:6600dd70c402b314','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('afd7963bb46cde94','a3aa24b784394c44','reminder:162656a0d57614b9','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('5490e148754873ca','a3aa24b784394c44','reminder:f901464b0fe3df5f','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('c10071aed5929185','a3aa24b784394c44','reminder:e14c0488c9069cda','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('4c94303c7aa31d7c','a3aa24b784394c44','reminder:9677ba86a3a888f3','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('cb339dbfacf5bd8a','a3aa24b784394c44','reminder:5c52d76db7ee5c25','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('33c941bf0da588c4','a3aa24b784394c44','reminder:b74be759d884a8be','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('96fc5962a6414092','a3aa24b784394c44','reminder:e84bb163999ad0bd','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('8bbb5fe3b1dec90f','a3aa24b784394c44','reminder:106cae29d470a18c','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('6ca16a02edc7d3a8','a3aa24b784394c44','reminder:5a8d3186e6d03384','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('a54f366345aa41a2','a3aa24b784394c44','reminder:098c376b74f4018c','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('d272afca80754bb6','a3aa24b784394c44','reminder:41276cc8e21ea31c','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('d56810d62f29d228','a3aa24b784394c44','reminder:cce8a04947a4ddac','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('4ca65526c58ac5b8','a3aa24b784394c44','reminder:0d4495dd2eaceb9d','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('02e01fe779ae2bfc','a3aa24b784394c44','reminder:02543fe0b2719938','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('2619cf9e54ca1fa7','a3aa24b784394c44','reminder:d2b353a80fe2970b','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('f4744b2a6e707157','a3aa24b784394c44','reminder:828a398b8171fd85','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('abd09e9f9482ae36','9391b04073c22a0b','reminder:ed004a06e06af0e8','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('707890e656d24756','6684a30a355ad866','reminder:687007043fb841bf','','P3','','','2027-03-11 16:00:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('753153e590bebbdc','105cc4ac0374abed','reminder:716ea90670a056df','reminders.kind_undated','P3','call the bank','','2027-03-11 00:01:00.000000',0,1,1,0,'1743c3b7b4917c57','',0,128,'[[{"label": "Done", "action": "done", "call": {"tool": "complete_reminder", "args": {"id": "716ea90670a056df", "told": true}, "intent": null}, "keep": false}], [{"label": "Snooze 10 min", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "716ea90670a056df", "until": "in 10 minutes"}, "intent": null}, "keep": false}, {"label": "1 hour", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "716ea90670a056df", "until": "in 1 hour"}, "intent": null}, "keep": false}, {"label": "Tomorrow", "action": "snooze", "call": {"tool": "snooze_reminder", "args": {"id": "716ea90670a056df", "until": "tomorrow"}, "intent": null}, "keep": false}]]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('21e15363a17ebd57','0ae51f834115cb71','event:','','P3','','','2027-03-11 00:01:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('2fa15c3fa2d7bd4c','5728676a4ef73dac','event:','','P3','','','2027-03-11 00:01:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('f5ad9f8735d39506','0ae777f9599fd10c','event:','','P3','','','2027-03-11 00:01:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('a560de1ced501af3','af74788c5b3f754b','event:','','P3','','','2027-03-11 00:01:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('f01147ec5eb1c100','e6af1244f6b065f0','event:','','P3','','','2027-03-11 00:01:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('f9caf330e946b2bf','0fefa44928912fef','event:','','P3','','','2027-03-11 00:01:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
INSERT INTO "notice" VALUES('4ac5c8c71b80519e','db65b29a4fd3c47a','event:','','P3','','','2027-03-11 00:01:00.000000',0,1,0,0,'','',0,NULL,'[]',0,0,'2027-03-12 00:00:00.000000');
CREATE TABLE outbox (
	message_id INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	account_id VARCHAR NOT NULL, 
	channel VARCHAR NOT NULL, 
	lane INTEGER NOT NULL, 
	sent JSON NOT NULL, 
	file BLOB, 
	CONSTRAINT pk_outbox PRIMARY KEY (message_id), 
	CONSTRAINT fk_outbox_message_id FOREIGN KEY(message_id) REFERENCES message (id) ON DELETE CASCADE, 
	CONSTRAINT fk_outbox_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_outbox_account_id FOREIGN KEY(account_id) REFERENCES account (id) ON DELETE CASCADE
);
CREATE TABLE pairingcode (
	code VARCHAR NOT NULL, 
	CONSTRAINT pk_pairingcode PRIMARY KEY (code)
);
CREATE TABLE passage (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	source_id VARCHAR NOT NULL, 
	position INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	start INTEGER NOT NULL, 
	stop INTEGER NOT NULL, 
	place VARCHAR NOT NULL, 
	digest VARCHAR NOT NULL, 
	CONSTRAINT pk_passage PRIMARY KEY (id), 
	CONSTRAINT fk_passage_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_passage_source_id FOREIGN KEY(source_id) REFERENCES source (id) ON DELETE CASCADE
);
INSERT INTO "passage" VALUES('deb1e44ded799789','d45c279b41d71871','d987040694847231',0,1,0,54,'','2cc366ddad9f5d200cfcea45746e63f3');
INSERT INTO "passage" VALUES('13bd677fa31d7f9f','b4934d314c4e88fd','87b73e591ed98160',0,1,0,54,'','2cc366ddad9f5d200cfcea45746e63f3');
INSERT INTO "passage" VALUES('7d22f74dc43a265a','b3af5eaaad7bbc70','ed11431b0af699b7',0,1,0,54,'','2cc366ddad9f5d200cfcea45746e63f3');
INSERT INTO "passage" VALUES('477ce5826823b04d','7ef9bf1484588df1','07e83b53bff30a4d',0,1,0,54,'','2cc366ddad9f5d200cfcea45746e63f3');
INSERT INTO "passage" VALUES('9bfd685c3c17da3c','43d047618ce3ddbf','fb08fe2b034eaab2',0,1,0,54,'','2cc366ddad9f5d200cfcea45746e63f3');
INSERT INTO "passage" VALUES('8a272e810140f642','9b68b49c8a095a01','de005a62736c8c5e',0,1,0,54,'','2cc366ddad9f5d200cfcea45746e63f3');
INSERT INTO "passage" VALUES('5a0bcd92f9b2c8d3','bcbfb94650063853','a1876aa6b5451d73',0,1,0,54,'','2cc366ddad9f5d200cfcea45746e63f3');
INSERT INTO "passage" VALUES('b2467827c0d10cb4','895a2647a06a0237','57606b943ce2c259',0,1,0,54,'','2cc366ddad9f5d200cfcea45746e63f3');
INSERT INTO "passage" VALUES('2f636e69f1930152','77962e02dd9fabcc','d9b986c2d53b1000',0,1,0,54,'','2cc366ddad9f5d200cfcea45746e63f3');
CREATE TABLE person (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	owner BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	timezone VARCHAR NOT NULL, 
	timezone_confirmed BOOLEAN NOT NULL, 
	language VARCHAR NOT NULL, 
	last_language VARCHAR NOT NULL, 
	date_order VARCHAR NOT NULL, 
	clock24 BOOLEAN NOT NULL, 
	event_files BOOLEAN DEFAULT '1' NOT NULL, 
	region VARCHAR NOT NULL, 
	day_parts JSON NOT NULL, 
	project VARCHAR NOT NULL, 
	projects JSON NOT NULL, 
	last_account_id VARCHAR NOT NULL, 
	CONSTRAINT pk_person PRIMARY KEY (id)
);
INSERT INTO "person" VALUES('9391b04073c22a0b','reminder-rung',0,'2027-03-10 02:18:00.000000','',0,'','en','',1,1,'','{}','','[]','c4b34fb4cd1f926d');
INSERT INTO "person" VALUES('b053795a3f6e1e12','reminder-repeat',0,'2027-03-10 02:18:00.000000','',0,'','en','',1,1,'','{}','','[]','a7a7a08e5b9a7f50');
INSERT INTO "person" VALUES('c81b6ed6dc1a298b','reminder-done',0,'2027-03-10 02:18:00.000000','',0,'','en','',1,1,'','{}','','[]','9c357dedb1155bcf');
INSERT INTO "person" VALUES('6684a30a355ad866','reminder-chinese',0,'2027-03-10 02:18:00.000000','',0,'','zh','',1,1,'','{}','','[]','5bd1ee04d0e0b2cc');
INSERT INTO "person" VALUES('f0febd6936f8fa7d','digest',0,'2027-03-10 02:18:00.000000','',0,'','en','',1,1,'','{}','','[]','d3fac5f22a9103d3');
INSERT INTO "person" VALUES('b88cc793368a7511','digest-settled',0,'2027-03-10 02:18:00.000000','',0,'','en','',1,1,'','{}','','[]','f2127f6711124a23');
INSERT INTO "person" VALUES('a3aa24b784394c44','digest-long',0,'2027-03-10 02:18:00.000000','',0,'','en','',1,1,'','{}','','[]','7d8ebc969a6f140d');
INSERT INTO "person" VALUES('98a69746bb232c20','watch-told',0,'2027-03-10 02:18:00.000000','',0,'','en','',1,1,'','{}','','[]','448f8cd2ac045361');
INSERT INTO "person" VALUES('bba120f05f45acc2','watch-muted',0,'2027-03-10 02:18:00.000000','',0,'','en','',1,1,'','{}','','[]','e1fe0601f1d4b66e');
INSERT INTO "person" VALUES('f6df74d980d5ee36','reminder-set',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','2c50caa7cf2c1f2e');
INSERT INTO "person" VALUES('d6ba2c02142a60ea','reminder-priority',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','de8786c9ebdabbe8');
INSERT INTO "person" VALUES('418789487da3c4ba','reminder-moved',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','f8c7d8036d52b9d2');
INSERT INTO "person" VALUES('28665817443ecbbb','reminder-cancelled',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','a1091257d2929981');
INSERT INTO "person" VALUES('26a54949f5fcdcb4','reminder-list',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','2d4c345e3bd5e57a');
INSERT INTO "person" VALUES('3cae4ea578c1a55b','reminder-which',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','54c81b84a07fc0ed');
INSERT INTO "person" VALUES('105cc4ac0374abed','reminder-when',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','1743c3b7b4917c57');
INSERT INTO "person" VALUES('d7484e3e2808fee7','reminder-what',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','a0520c850517b33b');
INSERT INTO "person" VALUES('662195a05a055ea5','reminder-all',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','5c5862da49bb6f5b');
INSERT INTO "person" VALUES('06d05321076e5e63','focus',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','eaade2469da11d86');
INSERT INTO "person" VALUES('af26c89d3f7432cc','quiet',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','19ee27fab070e725');
INSERT INTO "person" VALUES('63ab06716f6d5fa1','list-added',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','9ea9bf7f5cac3264');
INSERT INTO "person" VALUES('ef03e3e27d392832','list-ticked',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','fe4485d76363c1fc');
INSERT INTO "person" VALUES('ae5121c131714e32','memory-kept',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','330eba3131e0429a');
INSERT INTO "person" VALUES('28cce63dfc88777c','memory-dated',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','6af5d467c2bcf413');
INSERT INTO "person" VALUES('53e9ba88e3fe5cfd','memory-offered',0,'2027-03-11 00:01:00.000000','',0,'','zh','',1,1,'','{}','','[]','99a36bcbbcec4dba');
INSERT INTO "person" VALUES('d5d95bd65756d797','memory-corrected',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','5fb2ef15ce2f8183');
INSERT INTO "person" VALUES('49770492cab28a4f','memory-conflict',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','780487c457560ecd');
INSERT INTO "person" VALUES('b227b290d659c9d6','memory-secret',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','52f140bfb6984229');
INSERT INTO "person" VALUES('092e50fa11bffc5b','memory-list',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','12f5dd7fde4703d6');
INSERT INTO "person" VALUES('1750937140a65888','memory-shown',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','973d94595b758f55');
INSERT INTO "person" VALUES('2d4437b9761e077b','memory-edit',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','7e887847eb989bab');
INSERT INTO "person" VALUES('2c90a24a927a9ed7','memory-forget',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','3e6c0cf50d82a928');
INSERT INTO "person" VALUES('b3ca1a6a6002f681','project-new',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','Garden','["Garden"]','1e979b90e607c69b');
INSERT INTO "person" VALUES('e6b3c81a11cfacc4','project-list',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','Work','["Garden", "Work"]','a4cdef3da0dd77a8');
INSERT INTO "person" VALUES('4cc7bfa7e3285b3b','project-kept',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','Garden','["Garden"]','66ee5e713b027481');
INSERT INTO "person" VALUES('dd4065aee932ca7c','project-move',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','Work','["Garden", "Work"]','4172c34c2f1d7fe8');
INSERT INTO "person" VALUES('8e81d60076d894f8','project-others',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','Work','["Garden", "Work"]','bafe9448fb3b721c');
INSERT INTO "person" VALUES('d45c279b41d71871','source-saved',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','d5cf9d4a2479ae38');
INSERT INTO "person" VALUES('b4934d314c4e88fd','source-found',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','94fd2ddbf88a831f');
INSERT INTO "person" VALUES('b3af5eaaad7bbc70','source-dates',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','18781faee44bf7ac');
INSERT INTO "person" VALUES('7ef9bf1484588df1','source-opened',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','003c8122135cf93a');
INSERT INTO "person" VALUES('43d047618ce3ddbf','source-delete',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','eea8d7a6c335d296');
INSERT INTO "person" VALUES('9b68b49c8a095a01','draft',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','89e02d3eb4446aeb');
INSERT INTO "person" VALUES('bcbfb94650063853','draft-saved',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','5329222cf9ca453f');
INSERT INTO "person" VALUES('895a2647a06a0237','draft-list',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','f94745f76ec2ecf6');
INSERT INTO "person" VALUES('0ae51f834115cb71','event-added',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','c1f7f018963b3f0b');
INSERT INTO "person" VALUES('5728676a4ef73dac','event-moved',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','2258644758d11501');
INSERT INTO "person" VALUES('0ae777f9599fd10c','event-cancelled',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','8ef58b32217516ea');
INSERT INTO "person" VALUES('af74788c5b3f754b','event-which',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','b423636ebbc85eed');
INSERT INTO "person" VALUES('500b53352e98edc4','event-when',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','ecb67148f3819c64');
INSERT INTO "person" VALUES('6e8ed38cd40990f1','watch-set',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','108f478a891d7ed0');
INSERT INTO "person" VALUES('fcf7e9e66fa895f6','watch-list',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','3876e0bf33e8da10');
INSERT INTO "person" VALUES('353d150ecd7a53a4','watch-no-mail',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','68fa7c46faadb95b');
INSERT INTO "person" VALUES('e6af1244f6b065f0','routine-saved',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','9f01416d3ee85707');
INSERT INTO "person" VALUES('0fefa44928912fef','routine-list',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','caaddb7c14dc7c91');
INSERT INTO "person" VALUES('db65b29a4fd3c47a','routine-deleted',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','7119813b3a65c01d');
INSERT INTO "person" VALUES('77962e02dd9fabcc','routine-find',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','0eda22f3d4abe88f');
INSERT INTO "person" VALUES('65e8f2f5e88ed362','routine-list-shown',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','807a4634b95740c3');
INSERT INTO "person" VALUES('c25e37f2c3d9e935','settings',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','8969f6c697f75520');
INSERT INTO "person" VALUES('d596dd3df0a2bc3d','zone-asked',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','c11e3c93333e5343');
INSERT INTO "person" VALUES('c6593d9440c3d025','zone-typed',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','665475c5b8cf0aef');
INSERT INTO "person" VALUES('1942f0018c6159f1','zone-offered',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','157ae071726b5c78');
INSERT INTO "person" VALUES('9cbf760c1382ff0b','erase',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','1198820258a81a87');
INSERT INTO "person" VALUES('bfa238ff57febf5d','script',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','3e1f89cdf1bbd857');
INSERT INTO "person" VALUES('35bc2e749f32295e','mail',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','7ea3347251cd20c4');
INSERT INTO "person" VALUES('57ed2443561b7781','invitation',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','ecc17b5d7c0ab74b');
INSERT INTO "person" VALUES('9c076994d9ae58e6','file-trashed',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','29f81f679e41f318');
INSERT INTO "person" VALUES('98a496909c3f0353','file-moved',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','ebea40bd00da1135');
INSERT INTO "person" VALUES('d722dbb204b603bc','model-away',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','72577bc1bc5a784c');
INSERT INTO "person" VALUES('63d69617a4059c2f','model-card',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','cd17e203de2affee');
INSERT INTO "person" VALUES('8f17128bedbc802e','task-done',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','b453234b28c82c68');
INSERT INTO "person" VALUES('5bac3d4f284ce90f','task-comment',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','23fb7b3923b31346');
INSERT INTO "person" VALUES('9fb74b257a0dc6be','task-commenting',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','200a08b6b5d6d5f5');
INSERT INTO "person" VALUES('e01f5724ac38d882','task-question',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','09075f86552a4254');
INSERT INTO "person" VALUES('cc5204a9f216b503','task-list',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','6619b97d52ab2365');
INSERT INTO "person" VALUES('d5a9057ab12dea9e','task-discard',0,'2027-03-11 00:01:00.000000','',0,'','en','',1,1,'','{}','','[]','6197ae6b37c4e11e');
CREATE TABLE reminder (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	link VARCHAR NOT NULL, 
	sort VARCHAR NOT NULL, 
	priority VARCHAR NOT NULL, 
	priority_named BOOLEAN NOT NULL, 
	due DATETIME, 
	day DATE, 
	rule VARCHAR NOT NULL, 
	spent_rule VARCHAR DEFAULT '' NOT NULL, 
	words VARCHAR NOT NULL, 
	deadline BOOLEAN NOT NULL, 
	status VARCHAR NOT NULL, 
	account_id VARCHAR NOT NULL, 
	project VARCHAR NOT NULL, 
	marked BOOLEAN NOT NULL, 
	origin_id INTEGER, 
	created_at DATETIME NOT NULL, 
	armed BOOLEAN NOT NULL, 
	paused BOOLEAN NOT NULL, 
	seconds_left INTEGER DEFAULT '0' NOT NULL, 
	fired_at DATETIME, 
	unanswered BOOLEAN NOT NULL, 
	alerts INTEGER NOT NULL, 
	again VARCHAR NOT NULL, 
	again_at DATETIME, 
	anchor VARCHAR DEFAULT '' NOT NULL, 
	anchor_state VARCHAR DEFAULT '' NOT NULL, 
	lead_seconds INTEGER DEFAULT '0' NOT NULL, 
	lead_clock VARCHAR DEFAULT '' NOT NULL, 
	followed BOOLEAN DEFAULT '0' NOT NULL, 
	nag_seconds INTEGER DEFAULT '0' NOT NULL, 
	after_done VARCHAR DEFAULT '' NOT NULL, 
	until_done BOOLEAN DEFAULT '0' NOT NULL, 
	set_in VARCHAR DEFAULT '' NOT NULL, 
	done_times JSON DEFAULT '[]' NOT NULL, 
	CONSTRAINT pk_reminder PRIMARY KEY (id), 
	CONSTRAINT fk_reminder_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_reminder_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "reminder" VALUES('ed004a06e06af0e8','9391b04073c22a0b','call the bank','','reminder','P0',0,'2027-03-11 00:00:00.000000',NULL,'','','tomorrow at 8am',0,'open','c4b34fb4cd1f926d','',0,1,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-11 00:00:00.000000',1,0,'',NULL,'','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('52f08209f7dd2d94','b053795a3f6e1e12','take my pills','','reminder','P0',0,'2027-03-12 00:00:00.000000',NULL,'DTSTART:20270311T080000
RRULE:FREQ=DAILY','','every day at 8am',0,'open','a7a7a08e5b9a7f50','',0,3,'2027-03-10 02:18:00.000000',1,0,0,'2027-03-11 00:00:00.000000',1,0,'',NULL,'','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('fc849cb9a730686e','c81b6ed6dc1a298b','call the bank','','reminder','P0',0,'2027-03-11 00:00:00.000000',NULL,'','','tomorrow at 8am',0,'done','9c357dedb1155bcf','',0,5,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-11 00:00:00.000000',0,0,'',NULL,'','',0,'',0,0,'',0,'Asia/Shanghai','[1804723260]');
INSERT INTO "reminder" VALUES('687007043fb841bf','6684a30a355ad866','给银行打电话','','reminder','P0',0,'2027-03-11 00:00:00.000000',NULL,'','','明天早上八点',0,'open','5bd1ee04d0e0b2cc','',0,7,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-11 00:00:00.000000',1,0,'',NULL,'','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('247bc4d47251db39','f0febd6936f8fa7d','pay the rent','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','d3fac5f22a9103d3','',0,9,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('1c46a2ac26ceaaa1','f0febd6936f8fa7d','pay the gas','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','d3fac5f22a9103d3','',0,11,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('5c36176d167c65f6','f0febd6936f8fa7d','pay the vet','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','d3fac5f22a9103d3','',0,13,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('7d90fa67eee36aa6','b88cc793368a7511','pay the rent','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'done','f2127f6711124a23','',0,15,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',0,0,'',NULL,'','',0,'',0,0,'',0,'Asia/Shanghai','[1804723260]');
INSERT INTO "reminder" VALUES('3fd35b2c52862dbb','b88cc793368a7511','pay the gas','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'done','f2127f6711124a23','',0,17,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',0,0,'',NULL,'','',0,'',0,0,'',0,'Asia/Shanghai','[1804723260]');
INSERT INTO "reminder" VALUES('209c8633bb51d177','b88cc793368a7511','pay the vet','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'done','f2127f6711124a23','',0,19,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',0,0,'',NULL,'','',0,'',0,0,'',0,'Asia/Shanghai','[1804723260]');
INSERT INTO "reminder" VALUES('aa63ad6b41b327e6','a3aa24b784394c44','pack box 0x','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','7d8ebc969a6f140d','',0,21,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('18fc9b5f232f4feb','a3aa24b784394c44','pack box 1x','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','7d8ebc969a6f140d','',0,23,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('8aef5f317c3b0d11','a3aa24b784394c44','pack box 2x','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','7d8ebc969a6f140d','',0,25,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('f4b70896e5abdd10','a3aa24b784394c44','pack box 3x','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','7d8ebc969a6f140d','',0,27,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('63f011677874715f','a3aa24b784394c44','pack box 4x','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','7d8ebc969a6f140d','',0,29,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('49d16047bc00f7aa','a3aa24b784394c44','pack box 5x','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','7d8ebc969a6f140d','',0,31,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('7c418edcb79a9926','a3aa24b784394c44','pack box 6x','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','7d8ebc969a6f140d','',0,33,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('c93f88bd797e9567','a3aa24b784394c44','pack box 7x','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','7d8ebc969a6f140d','',0,35,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('8dad05261462678f','a3aa24b784394c44','pack box 8x','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','7d8ebc969a6f140d','',0,37,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('de08df621cd309bd','a3aa24b784394c44','pack box 9x','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','7d8ebc969a6f140d','',0,39,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('e11ba5d6d2c59259','a3aa24b784394c44','pack box 10x','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','7d8ebc969a6f140d','',0,41,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('2563de84f98e351d','a3aa24b784394c44','pack box 11x','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','7d8ebc969a6f140d','',0,43,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('ac9af5346598a1e4','a3aa24b784394c44','pack box 12x','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','7d8ebc969a6f140d','',0,45,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('4c2c50dd252b69ce','a3aa24b784394c44','pack box 13x','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','7d8ebc969a6f140d','',0,47,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('79a2b96a6e5ec69f','a3aa24b784394c44','pack box 14x','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','7d8ebc969a6f140d','',0,49,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('6600dd70c402b314','a3aa24b784394c44','pack box 15x','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','7d8ebc969a6f140d','',0,51,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('162656a0d57614b9','a3aa24b784394c44','pack box 16x','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','7d8ebc969a6f140d','',0,53,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('f901464b0fe3df5f','a3aa24b784394c44','pack box 17x','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','7d8ebc969a6f140d','',0,55,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('e14c0488c9069cda','a3aa24b784394c44','pack box 18x','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','7d8ebc969a6f140d','',0,57,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('9677ba86a3a888f3','a3aa24b784394c44','pack box 19x','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','7d8ebc969a6f140d','',0,59,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('5c52d76db7ee5c25','a3aa24b784394c44','pack box 20x','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','7d8ebc969a6f140d','',0,61,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('b74be759d884a8be','a3aa24b784394c44','pack box 21x','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','7d8ebc969a6f140d','',0,63,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('e84bb163999ad0bd','a3aa24b784394c44','pack box 22x','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','7d8ebc969a6f140d','',0,65,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('106cae29d470a18c','a3aa24b784394c44','pack box 23x','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','7d8ebc969a6f140d','',0,67,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('5a8d3186e6d03384','a3aa24b784394c44','pack box 24x','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','7d8ebc969a6f140d','',0,69,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('098c376b74f4018c','a3aa24b784394c44','pack box 25x','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','7d8ebc969a6f140d','',0,71,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('41276cc8e21ea31c','a3aa24b784394c44','pack box 26x','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','7d8ebc969a6f140d','',0,73,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('cce8a04947a4ddac','a3aa24b784394c44','pack box 27x','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','7d8ebc969a6f140d','',0,75,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('0d4495dd2eaceb9d','a3aa24b784394c44','pack box 28x','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','7d8ebc969a6f140d','',0,77,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('02543fe0b2719938','a3aa24b784394c44','pack box 29x','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','7d8ebc969a6f140d','',0,79,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('d2b353a80fe2970b','a3aa24b784394c44','pack box 30x','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','7d8ebc969a6f140d','',0,81,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('828a398b8171fd85','a3aa24b784394c44','pack box 31x','','reminder','P1',0,NULL,'2027-03-11','','','tomorrow',0,'open','7d8ebc969a6f140d','',0,83,'2027-03-10 02:18:00.000000',0,0,0,'2027-03-10 16:00:00.000000',1,0,'afternoon','2027-03-11 06:00:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('7faa0dcf345c0ce5','f6df74d980d5ee36','call the bank','','reminder','P0',0,'2027-03-11 07:00:00.000000',NULL,'','','at 3pm',0,'open','2c50caa7cf2c1f2e','',0,104,'2027-03-11 00:01:00.000000',1,0,0,NULL,0,0,'',NULL,'','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('e1d994c2f7b90a4d','d6ba2c02142a60ea','call the bank','','reminder','P0',0,'2027-03-11 07:00:00.000000',NULL,'','','at 3pm',0,'open','de8786c9ebdabbe8','',0,106,'2027-03-11 00:01:00.000000',1,0,0,NULL,0,0,'',NULL,'','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('87e4f281528fe3ea','418789487da3c4ba','call the bank','','reminder','P0',0,'2027-03-11 08:00:00.000000',NULL,'','','at 3pm',0,'open','f8c7d8036d52b9d2','',0,110,'2027-03-11 00:01:00.000000',1,0,0,NULL,0,0,'',NULL,'','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('421424c71ee70ec6','28665817443ecbbb','call the bank','','reminder','P0',0,'2027-03-11 07:00:00.000000',NULL,'','','at 3pm',0,'cancelled','a1091257d2929981','',0,114,'2027-03-11 00:01:00.000000',0,0,0,NULL,0,0,'',NULL,'','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('88cfe9192166f9dc','26a54949f5fcdcb4','call the bank','','reminder','P0',0,'2027-03-11 07:00:00.000000',NULL,'','','at 3pm',0,'open','2d4c345e3bd5e57a','',0,118,'2027-03-11 00:01:00.000000',1,0,0,NULL,0,0,'',NULL,'','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('dacd09b91033cf03','3cae4ea578c1a55b','call the bank','','reminder','P0',0,'2027-03-11 07:00:00.000000',NULL,'','','at 3pm',0,'open','54c81b84a07fc0ed','',0,122,'2027-03-11 00:01:00.000000',1,0,0,NULL,0,0,'',NULL,'','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('a97f9e6606c5d20c','3cae4ea578c1a55b','write to the bank','','reminder','P0',0,'2027-03-11 09:00:00.000000',NULL,'','','at 5pm',0,'cancelled','54c81b84a07fc0ed','',0,124,'2027-03-11 00:01:00.000000',0,0,0,NULL,0,0,'',NULL,'','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('716ea90670a056df','105cc4ac0374abed','call the bank','','reminder','P3',0,NULL,NULL,'','','',0,'open','1743c3b7b4917c57','',0,128,'2027-03-11 00:01:00.000000',0,0,0,NULL,0,0,'undated','2027-03-18 00:01:00.000000','','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('2e463ae72b80d3de','662195a05a055ea5','call the bank','','reminder','P0',0,'2027-03-11 07:00:00.000000',NULL,'','','at 3pm',0,'cancelled','5c5862da49bb6f5b','',0,132,'2027-03-11 00:01:00.000000',0,0,0,NULL,0,0,'',NULL,'','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('6366f0a08b97454c','662195a05a055ea5','pay the rent','','reminder','P1',0,NULL,'2027-03-12','','','tomorrow',0,'cancelled','5c5862da49bb6f5b','',0,134,'2027-03-11 00:01:00.000000',0,0,0,NULL,0,0,'',NULL,'','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('5a02769f4fe38010','662195a05a055ea5','pay the gas','','reminder','P1',0,NULL,'2027-03-12','','','tomorrow',0,'cancelled','5c5862da49bb6f5b','',0,136,'2027-03-11 00:01:00.000000',0,0,0,NULL,0,0,'',NULL,'','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('22ae9e40b119298c','662195a05a055ea5','pay the vet','','reminder','P1',0,NULL,'2027-03-12','','','tomorrow',0,'cancelled','5c5862da49bb6f5b','',0,138,'2027-03-11 00:01:00.000000',0,0,0,NULL,0,0,'',NULL,'','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('391ba59efe2bb40a','8f17128bedbc802e','print it','','reminder','P0',0,'2027-03-11 08:00:00.000000',NULL,'','','at 4pm',0,'open','b453234b28c82c68','',0,400,'2027-03-11 00:01:00.000000',1,0,0,NULL,0,0,'',NULL,'','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('0fb402bf03e4f5e7','5bac3d4f284ce90f','print it','','reminder','P0',0,'2027-03-11 08:00:00.000000',NULL,'','','at 4pm',0,'open','23fb7b3923b31346','',0,407,'2027-03-11 00:01:00.000000',1,0,0,NULL,0,0,'',NULL,'','',0,'',0,0,'',0,'Asia/Shanghai','[]');
INSERT INTO "reminder" VALUES('f4b1f7c2344a9647','9fb74b257a0dc6be','print it','','reminder','P0',0,'2027-03-11 08:00:00.000000',NULL,'','','at 4pm',0,'open','200a08b6b5d6d5f5','',0,417,'2027-03-11 00:01:00.000000',1,0,0,NULL,0,0,'',NULL,'','',0,'',0,0,'',0,'Asia/Shanghai','[]');
CREATE TABLE rhythm (
	person_id VARCHAR NOT NULL, 
	quiet_from TIME NOT NULL, 
	quiet_until TIME NOT NULL, 
	digest_at TIME NOT NULL, 
	digest_days VARCHAR NOT NULL, 
	focus_from DATETIME, 
	focus_until DATETIME, 
	focus_repeats JSON DEFAULT '[]' NOT NULL, 
	focus_paused_until DATETIME, 
	last_batch DATETIME, 
	evening_look BOOLEAN DEFAULT '0' NOT NULL, 
	weekly_review BOOLEAN DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_rhythm PRIMARY KEY (person_id), 
	CONSTRAINT fk_rhythm_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "rhythm" VALUES('06d05321076e5e63','22:00:00.000000','08:00:00.000000','08:00:00.000000','0123456','2027-03-11 00:01:00.000000','2027-03-11 02:01:00.000000','[]',NULL,NULL,0,0);
INSERT INTO "rhythm" VALUES('af26c89d3f7432cc','23:00:00.000000','07:00:00.000000','08:00:00.000000','0123456',NULL,NULL,'[]',NULL,NULL,0,0);
CREATE TABLE routine (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	origin_id INTEGER, 
	account_id VARCHAR NOT NULL, 
	project VARCHAR NOT NULL, 
	request VARCHAR NOT NULL, 
	steps JSON NOT NULL, 
	rule VARCHAR NOT NULL, 
	"trigger" JSON NOT NULL, 
	marked BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	on_time BOOLEAN NOT NULL, 
	paused BOOLEAN NOT NULL, 
	next_at DATETIME, 
	asked BOOLEAN NOT NULL, 
	news VARCHAR NOT NULL, 
	runs INTEGER NOT NULL, 
	as_of DATETIME, 
	waits_for VARCHAR NOT NULL, 
	task_id VARCHAR NOT NULL, 
	began_at DATETIME, 
	failures INTEGER NOT NULL, 
	fault VARCHAR NOT NULL, 
	CONSTRAINT pk_routine PRIMARY KEY (id), 
	CONSTRAINT fk_routine_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_routine_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "routine" VALUES('382a68e0ac2c6d36','e6af1244f6b065f0',316,'9f01416d3ee85707','','/agenda Friday','[{"tool": "show_agenda", "args": {"when": "Friday"}}]','DTSTART:20270311T090000
RRULE:FREQ=DAILY','{}',0,'2027-03-11 00:01:00.000000',1,0,'2027-03-11 01:00:00.000000',0,'',0,NULL,'','',NULL,0,'');
INSERT INTO "routine" VALUES('9284bd8678a05fa8','0fefa44928912fef',322,'caaddb7c14dc7c91','','/agenda Friday','[{"tool": "show_agenda", "args": {"when": "Friday"}}]','DTSTART:20270311T090000
RRULE:FREQ=DAILY','{}',0,'2027-03-11 00:01:00.000000',1,0,'2027-03-11 01:00:00.000000',0,'',0,NULL,'','',NULL,0,'');
INSERT INTO "routine" VALUES('8f5b187ee7e9f7ec','77962e02dd9fabcc',340,'0eda22f3d4abe88f','','/find irises','[{"tool": "find", "args": {"query": "irises"}}]','DTSTART:20270311T090000
RRULE:FREQ=DAILY','{}',0,'2027-03-11 00:01:00.000000',1,0,'2027-03-11 01:00:00.000000',0,'',0,NULL,'','',NULL,0,'');
INSERT INTO "routine" VALUES('c6b82515c9f972d9','65e8f2f5e88ed362',346,'807a4634b95740c3','','show my groceries list','[{"tool": "show_list", "args": {"name": "shopping"}}]','DTSTART:20270311T090000
RRULE:FREQ=DAILY','{}',0,'2027-03-11 00:01:00.000000',1,0,'2027-03-11 01:00:00.000000',0,'',0,NULL,'','',NULL,0,'');
CREATE TABLE search_entry (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	owner_id VARCHAR NOT NULL, 
	state INTEGER NOT NULL, 
	project VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	ref VARCHAR NOT NULL, 
	speaker VARCHAR NOT NULL, 
	thread VARCHAR NOT NULL, 
	position INTEGER NOT NULL, 
	importance FLOAT NOT NULL, 
	outside BOOLEAN NOT NULL, 
	embedding_model VARCHAR NOT NULL, 
	terms VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	embedding BLOB, 
	CONSTRAINT pk_search_entry PRIMARY KEY (id), 
	CONSTRAINT fk_search_entry_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "search_entry" VALUES('eff46799605c3af8','ae5121c131714e32','memory','a6f13e5044e0ecba',0,'','2027-03-11 00:01:00.000000','','','',1,0.5,0,'',' the spare key is with priya ','the spare key is with Priya',NULL);
INSERT INTO "search_entry" VALUES('36a4bc4addb7b130','28cce63dfc88777c','memory','876700bfc29348ba',0,'','2027-03-11 00:01:00.000000','','','',1,0.5,0,'',' i have a dentist appoint on friday at 3 pm ','I have a dentist appointment on Friday at 3pm',NULL);
INSERT INTO "search_entry" VALUES('f95676b907bf032c','53e9ba88e3fe5cfd','memory','262ddb2bb2a92931',0,'','2027-03-11 00:01:00.000000','','','',1,0.9,0,'',' 护 照 放 进 蓝 色 抽 屉 了 护照 照放 放进 进蓝 蓝色 色抽 抽屉 屉了 ','护照放进蓝色抽屉了',NULL);
INSERT INTO "search_entry" VALUES('3b1854c4551e6533','d5d95bd65756d797','memory','3797529025206ee1',0,'','2027-03-11 00:01:00.000000','','','',2,0.5,0,'',' the spare key is with sam now ','the spare key is with Sam now',NULL);
INSERT INTO "search_entry" VALUES('42938f8ecbed9234','49770492cab28a4f','memory','be49eaf4d85b90d9',0,'','2027-03-11 00:01:00.000000','','','',1,0.5,0,'',' my dentist is dr lee ','my dentist is Dr Lee',NULL);
INSERT INTO "search_entry" VALUES('76a6e7c999f3aff7','49770492cab28a4f','memory','bd148d53b4d53167',0,'','2027-03-11 00:01:00.000000','','','',2,0.5,0,'',' my dentist is dr novak ','my dentist is Dr Novak',NULL);
INSERT INTO "search_entry" VALUES('c4e8d0cdc7e69c41','092e50fa11bffc5b','memory','ebe73779eec9a9e7',0,'','2027-03-11 00:01:00.000000','','','',1,0.5,0,'',' box b is full ','box b is full',NULL);
INSERT INTO "search_entry" VALUES('eb52ad2147723e76','092e50fa11bffc5b','memory','52f65a01483f1bf7',0,'','2027-03-11 00:01:00.000000','','','',2,0.5,0,'',' box c is full ','box c is full',NULL);
INSERT INTO "search_entry" VALUES('7692b258c78472f3','092e50fa11bffc5b','memory','a21ed9053724cac2',0,'','2027-03-11 00:01:00.000000','','','',3,0.5,0,'',' box d is full ','box d is full',NULL);
INSERT INTO "search_entry" VALUES('920de3f567cf5a55','092e50fa11bffc5b','memory','5fc9e6864d4806cc',0,'','2027-03-11 00:01:00.000000','','','',4,0.5,0,'',' box e is full ','box e is full',NULL);
INSERT INTO "search_entry" VALUES('20511c3da36ca8ff','092e50fa11bffc5b','memory','abd06e26724f447a',0,'','2027-03-11 00:01:00.000000','','','',5,0.5,0,'',' box f is full ','box f is full',NULL);
INSERT INTO "search_entry" VALUES('a619aff9a39de09d','092e50fa11bffc5b','memory','d58812df2955fb4e',0,'','2027-03-11 00:01:00.000000','','','',6,0.5,0,'',' box g is full ','box g is full',NULL);
INSERT INTO "search_entry" VALUES('864b36b675dd088e','092e50fa11bffc5b','memory','fe3e611a6dabb629',0,'','2027-03-11 00:01:00.000000','','','',7,0.5,0,'',' box h is full ','box h is full',NULL);
INSERT INTO "search_entry" VALUES('80224d1599caaef8','092e50fa11bffc5b','memory','de8873b266532900',0,'','2027-03-11 00:01:00.000000','','','',8,0.5,0,'',' box j is full ','box j is full',NULL);
INSERT INTO "search_entry" VALUES('4bfe993ebafc2c63','092e50fa11bffc5b','memory','7b8ecc41ff90edb2',0,'','2027-03-11 00:01:00.000000','','','',9,0.5,0,'',' box k is full ','box k is full',NULL);
INSERT INTO "search_entry" VALUES('2f9d9a74cf934086','092e50fa11bffc5b','memory','66afa6138c1d58c4',0,'','2027-03-11 00:01:00.000000','','','',10,0.5,0,'',' box l is full ','box l is full',NULL);
INSERT INTO "search_entry" VALUES('119aa0c8eff562f1','092e50fa11bffc5b','memory','8972cfebd41fc0ff',0,'','2027-03-11 00:01:00.000000','','','',11,0.5,0,'',' box m is full ','box m is full',NULL);
INSERT INTO "search_entry" VALUES('1f981b3f7569772a','092e50fa11bffc5b','memory','d3648c40e6898594',0,'','2027-03-11 00:01:00.000000','','','',12,0.5,0,'',' box n is full ','box n is full',NULL);
INSERT INTO "search_entry" VALUES('209b1423ea42f7e4','1750937140a65888','memory','c5b9268d91b25d58',0,'','2027-03-11 00:01:00.000000','','','',1,0.5,0,'',' the spare key is with priya ','the spare key is with Priya',NULL);
INSERT INTO "search_entry" VALUES('45265b77bb33a13c','2d4437b9761e077b','memory','0478be9672e639fc',0,'','2027-03-11 00:01:00.000000','','','',1,0.5,0,'',' the spare key is with priya ','the spare key is with Priya',NULL);
INSERT INTO "search_entry" VALUES('c57b9bc439d33828','2c90a24a927a9ed7','memory','a6bf325b7eb2e551',0,'','2027-03-11 00:01:00.000000','','','',1,0.5,0,'',' the spare key is with priya ','the spare key is with Priya',NULL);
INSERT INTO "search_entry" VALUES('107539909fae93b6','4cc7bfa7e3285b3b','memory','9a38448f1c793ffd',0,'Garden','2027-03-11 00:01:00.000000','','','',1,0.5,0,'',' the spare key is with priya ','the spare key is with Priya',NULL);
INSERT INTO "search_entry" VALUES('1155dc5603981685','dd4065aee932ca7c','memory','5e214ecb82ecb237',0,'Work','2027-03-11 00:01:00.000000','','','',1,0.5,0,'',' the spare key is with priya ','the spare key is with Priya',NULL);
INSERT INTO "search_entry" VALUES('39477674b13bfd9f','8e81d60076d894f8','memory','f87d9220dfcc6871',0,'Garden','2027-03-11 00:01:00.000000','','','',1,0.5,0,'',' the spare key is with priya ','the spare key is with Priya',NULL);
INSERT INTO "search_entry" VALUES('7f2aa4c4cf6dca2d','d45c279b41d71871','passage','deb1e44ded799789',0,'','2027-03-11 00:01:00.000000','','','d987040694847231',0,0.5,0,'',' the north bed flood in spring so plant iris there ','The north bed floods in spring, so plant irises there.',NULL);
INSERT INTO "search_entry" VALUES('88a2c28d24d67ca8','b4934d314c4e88fd','passage','13bd677fa31d7f9f',0,'','2027-03-11 00:01:00.000000','','','87b73e591ed98160',0,0.5,0,'',' the north bed flood in spring so plant iris there ','The north bed floods in spring, so plant irises there.',NULL);
INSERT INTO "search_entry" VALUES('0b165bd6f7881986','b3af5eaaad7bbc70','passage','7d22f74dc43a265a',0,'','2027-03-11 00:01:00.000000','','','ed11431b0af699b7',0,0.5,0,'',' the north bed flood in spring so plant iris there ','The north bed floods in spring, so plant irises there.',NULL);
INSERT INTO "search_entry" VALUES('80aecae9d7587acb','7ef9bf1484588df1','passage','477ce5826823b04d',0,'','2027-03-11 00:01:00.000000','','','07e83b53bff30a4d',0,0.5,0,'',' the north bed flood in spring so plant iris there ','The north bed floods in spring, so plant irises there.',NULL);
INSERT INTO "search_entry" VALUES('08f52cb9cc03b6c9','43d047618ce3ddbf','passage','9bfd685c3c17da3c',0,'','2027-03-11 00:01:00.000000','','','fb08fe2b034eaab2',0,0.5,0,'',' the north bed flood in spring so plant iris there ','The north bed floods in spring, so plant irises there.',NULL);
INSERT INTO "search_entry" VALUES('0a4ff27e77ed18cd','9b68b49c8a095a01','passage','8a272e810140f642',0,'','2027-03-11 00:01:00.000000','','','de005a62736c8c5e',0,0.5,0,'',' the north bed flood in spring so plant iris there ','The north bed floods in spring, so plant irises there.',NULL);
INSERT INTO "search_entry" VALUES('b756f5db485441d2','bcbfb94650063853','passage','5a0bcd92f9b2c8d3',0,'','2027-03-11 00:01:00.000000','','','a1876aa6b5451d73',0,0.5,0,'',' the north bed flood in spring so plant iris there ','The north bed floods in spring, so plant irises there.',NULL);
INSERT INTO "search_entry" VALUES('a8e072f2b39b51bf','895a2647a06a0237','passage','b2467827c0d10cb4',0,'','2027-03-11 00:01:00.000000','','','57606b943ce2c259',0,0.5,0,'',' the north bed flood in spring so plant iris there ','The north bed floods in spring, so plant irises there.',NULL);
INSERT INTO "search_entry" VALUES('00b63b04c2581cc6','77962e02dd9fabcc','passage','2f636e69f1930152',0,'','2027-03-11 00:01:00.000000','','','d9b986c2d53b1000',0,0.5,0,'',' the north bed flood in spring so plant iris there ','The north bed floods in spring, so plant irises there.',NULL);
INSERT INTO "search_entry" VALUES('f4ed1f83c9de2323','9cbf760c1382ff0b','memory','7e47c69f9b8eb557',0,'','2027-03-11 00:01:00.000000','','','',1,0.5,0,'',' the spare key is with priya ','the spare key is with Priya',NULL);
INSERT INTO "search_entry" VALUES('14cb614b1a6b2fbf','35bc2e749f32295e','memory','4f0f22d5a2fd4b57',0,'','2027-03-11 00:01:00.000000','','','',1,0.7,0,'',' dana s email is dana client exampl ','Dana''s email is dana@client.example',NULL);
INSERT INTO "search_entry" VALUES('fe156dc9df0e0cad','57ed2443561b7781','memory','686be7a4dea34ffa',0,'','2027-03-11 00:01:00.000000','','','',1,0.7,0,'',' dana s email is dana client exampl ','Dana''s email is dana@client.example',NULL);
INSERT INTO "search_entry" VALUES('8734e44c364c7489','63d69617a4059c2f','memory','fa3c43e177129f1b',0,'','2027-03-11 00:01:00.000000','','','',1,0.5,0,'',' the spare key is with priya ','the spare key is with Priya',NULL);
CREATE TABLE search_removal (
	id VARCHAR NOT NULL, 
	CONSTRAINT pk_search_removal PRIMARY KEY (id)
);
INSERT INTO "search_removal" VALUES('9f7b4be5407dbee7');
INSERT INTO "search_removal" VALUES('8f014c7c22bc7cbe');
CREATE TABLE share (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	list_name VARCHAR NOT NULL, 
	is_host BOOLEAN NOT NULL, 
	address VARCHAR NOT NULL, 
	peer VARCHAR NOT NULL, 
	peer_name VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	synced JSON NOT NULL, 
	change VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_share PRIMARY KEY (id), 
	CONSTRAINT fk_share_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE sharedreminder (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	share_key VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	words VARCHAR NOT NULL, 
	reading VARCHAR NOT NULL, 
	marked BOOLEAN NOT NULL, 
	reminder_id VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_sharedreminder PRIMARY KEY (id), 
	CONSTRAINT fk_sharedreminder_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE source (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	title VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	path VARCHAR NOT NULL, 
	author VARCHAR NOT NULL, 
	link VARCHAR NOT NULL, 
	project VARCHAR NOT NULL, 
	outside BOOLEAN NOT NULL, 
	unfinished BOOLEAN NOT NULL, 
	at DATETIME NOT NULL, 
	origin_id INTEGER, 
	version INTEGER NOT NULL, 
	digest VARCHAR NOT NULL, 
	CONSTRAINT pk_source PRIMARY KEY (id), 
	CONSTRAINT uq_source_person_id_key UNIQUE (person_id, "key"), 
	CONSTRAINT fk_source_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_source_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "source" VALUES('d987040694847231','d45c279b41d71871','14f6bb0df44c9a7c58a8e3152736e8cd:','note','The north bed floods in spring, so plant irises there.','','','','','',0,0,'2027-03-11 00:01:00.000000',244,1,'14f6bb0df44c9a7c58a8e3152736e8cd');
INSERT INTO "source" VALUES('87b73e591ed98160','b4934d314c4e88fd','14f6bb0df44c9a7c58a8e3152736e8cd:','note','The north bed floods in spring, so plant irises there.','','','','','',0,0,'2027-03-11 00:01:00.000000',246,1,'14f6bb0df44c9a7c58a8e3152736e8cd');
INSERT INTO "source" VALUES('ed11431b0af699b7','b3af5eaaad7bbc70','14f6bb0df44c9a7c58a8e3152736e8cd:','note','The north bed floods in spring, so plant irises there.','','','','','',0,0,'2027-03-11 00:01:00.000000',250,1,'14f6bb0df44c9a7c58a8e3152736e8cd');
INSERT INTO "source" VALUES('07e83b53bff30a4d','7ef9bf1484588df1','14f6bb0df44c9a7c58a8e3152736e8cd:','note','The north bed floods in spring, so plant irises there.','','','','','',0,0,'2027-03-11 00:01:00.000000',254,1,'14f6bb0df44c9a7c58a8e3152736e8cd');
INSERT INTO "source" VALUES('fb08fe2b034eaab2','43d047618ce3ddbf','14f6bb0df44c9a7c58a8e3152736e8cd:','note','The north bed floods in spring, so plant irises there.','','','','','',0,0,'2027-03-11 00:01:00.000000',260,1,'14f6bb0df44c9a7c58a8e3152736e8cd');
INSERT INTO "source" VALUES('de005a62736c8c5e','9b68b49c8a095a01','14f6bb0df44c9a7c58a8e3152736e8cd:','note','The north bed floods in spring, so plant irises there.','','','','','',0,0,'2027-03-11 00:01:00.000000',268,1,'14f6bb0df44c9a7c58a8e3152736e8cd');
INSERT INTO "source" VALUES('a1876aa6b5451d73','bcbfb94650063853','14f6bb0df44c9a7c58a8e3152736e8cd:','note','The north bed floods in spring, so plant irises there.','','','','','',0,0,'2027-03-11 00:01:00.000000',272,1,'14f6bb0df44c9a7c58a8e3152736e8cd');
INSERT INTO "source" VALUES('57606b943ce2c259','895a2647a06a0237','14f6bb0df44c9a7c58a8e3152736e8cd:','note','The north bed floods in spring, so plant irises there.','','','','','',0,0,'2027-03-11 00:01:00.000000',278,1,'14f6bb0df44c9a7c58a8e3152736e8cd');
INSERT INTO "source" VALUES('d9b986c2d53b1000','77962e02dd9fabcc','14f6bb0df44c9a7c58a8e3152736e8cd:','note','The north bed floods in spring, so plant irises there.','','','','','',0,0,'2027-03-11 00:01:00.000000',338,1,'14f6bb0df44c9a7c58a8e3152736e8cd');
CREATE TABLE source_original (
	source_id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	data BLOB NOT NULL, 
	CONSTRAINT pk_source_original PRIMARY KEY (source_id), 
	CONSTRAINT fk_source_original_source_id FOREIGN KEY(source_id) REFERENCES source (id) ON DELETE CASCADE, 
	CONSTRAINT fk_source_original_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE source_version (
	source_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	digest VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	text VARCHAR NOT NULL, 
	layout JSON NOT NULL, 
	CONSTRAINT pk_source_version PRIMARY KEY (source_id, number), 
	CONSTRAINT fk_source_version_source_id FOREIGN KEY(source_id) REFERENCES source (id) ON DELETE CASCADE, 
	CONSTRAINT fk_source_version_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "source_version" VALUES('d987040694847231',1,'d45c279b41d71871','14f6bb0df44c9a7c58a8e3152736e8cd','2027-03-11 00:01:00.000000','The north bed floods in spring, so plant irises there.','{}');
INSERT INTO "source_version" VALUES('87b73e591ed98160',1,'b4934d314c4e88fd','14f6bb0df44c9a7c58a8e3152736e8cd','2027-03-11 00:01:00.000000','The north bed floods in spring, so plant irises there.','{}');
INSERT INTO "source_version" VALUES('ed11431b0af699b7',1,'b3af5eaaad7bbc70','14f6bb0df44c9a7c58a8e3152736e8cd','2027-03-11 00:01:00.000000','The north bed floods in spring, so plant irises there.','{}');
INSERT INTO "source_version" VALUES('07e83b53bff30a4d',1,'7ef9bf1484588df1','14f6bb0df44c9a7c58a8e3152736e8cd','2027-03-11 00:01:00.000000','The north bed floods in spring, so plant irises there.','{}');
INSERT INTO "source_version" VALUES('fb08fe2b034eaab2',1,'43d047618ce3ddbf','14f6bb0df44c9a7c58a8e3152736e8cd','2027-03-11 00:01:00.000000','The north bed floods in spring, so plant irises there.','{}');
INSERT INTO "source_version" VALUES('de005a62736c8c5e',1,'9b68b49c8a095a01','14f6bb0df44c9a7c58a8e3152736e8cd','2027-03-11 00:01:00.000000','The north bed floods in spring, so plant irises there.','{}');
INSERT INTO "source_version" VALUES('a1876aa6b5451d73',1,'bcbfb94650063853','14f6bb0df44c9a7c58a8e3152736e8cd','2027-03-11 00:01:00.000000','The north bed floods in spring, so plant irises there.','{}');
INSERT INTO "source_version" VALUES('57606b943ce2c259',1,'895a2647a06a0237','14f6bb0df44c9a7c58a8e3152736e8cd','2027-03-11 00:01:00.000000','The north bed floods in spring, so plant irises there.','{}');
INSERT INTO "source_version" VALUES('d9b986c2d53b1000',1,'77962e02dd9fabcc','14f6bb0df44c9a7c58a8e3152736e8cd','2027-03-11 00:01:00.000000','The north bed floods in spring, so plant irises there.','{}');
CREATE TABLE spending (
	person_id VARCHAR NOT NULL, 
	day DATE NOT NULL, 
	calls INTEGER NOT NULL, 
	tokens BIGINT NOT NULL, 
	steps INTEGER NOT NULL, 
	seconds FLOAT NOT NULL, 
	CONSTRAINT pk_spending PRIMARY KEY (person_id, day), 
	CONSTRAINT fk_spending_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "spending" VALUES('9c076994d9ae58e6','2027-03-11',2,200,0,0.0);
INSERT INTO "spending" VALUES('98a496909c3f0353','2027-03-11',2,200,0,0.0);
INSERT INTO "spending" VALUES('d722dbb204b603bc','2027-03-11',1,0,0,0.0);
INSERT INTO "spending" VALUES('63d69617a4059c2f','2027-03-11',1,100,0,0.0);
INSERT INTO "spending" VALUES('8f17128bedbc802e','2027-03-11',2,200,1,1.36588974994083400815e-01);
INSERT INTO "spending" VALUES('5bac3d4f284ce90f','2027-03-11',2,200,1,1.04774045998055953532e-01);
INSERT INTO "spending" VALUES('9fb74b257a0dc6be','2027-03-11',2,200,1,1.01641160003055119886e-01);
INSERT INTO "spending" VALUES('e01f5724ac38d882','2027-03-11',1,100,0,4.72603819980577100068e-02);
INSERT INTO "spending" VALUES('cc5204a9f216b503','2027-03-11',1,100,0,3.0270766998000908643e-02);
INSERT INTO "spending" VALUES('d5a9057ab12dea9e','2027-03-11',1,100,0,2.40002049977192655205e-02);
CREATE TABLE stance (
	person_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	digest_only BOOLEAN NOT NULL, 
	since DATETIME NOT NULL, 
	CONSTRAINT pk_stance PRIMARY KEY (person_id, kind), 
	CONSTRAINT fk_stance_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "stance" VALUES('bba120f05f45acc2','watches.kind_event',1,'2027-03-11 00:01:00.000000');
CREATE TABLE stranger (
	digest VARCHAR NOT NULL, 
	guesses INTEGER NOT NULL, 
	since DATETIME NOT NULL, 
	CONSTRAINT pk_stranger PRIMARY KEY (digest)
);
CREATE TABLE task (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	origin_id INTEGER, 
	account_id VARCHAR NOT NULL, 
	project VARCHAR NOT NULL, 
	goal VARCHAR NOT NULL, 
	request VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	priority VARCHAR NOT NULL, 
	marked BOOLEAN NOT NULL, 
	about JSON NOT NULL, 
	brief JSON NOT NULL, 
	question VARCHAR NOT NULL, 
	answer VARCHAR, 
	stages JSON NOT NULL, 
	stage INTEGER NOT NULL, 
	waits_for VARCHAR NOT NULL, 
	pause VARCHAR NOT NULL, 
	idle_rounds INTEGER NOT NULL, 
	spent JSON NOT NULL, 
	spent_before JSON NOT NULL, 
	waived_on VARCHAR NOT NULL, 
	result VARCHAR NOT NULL, 
	gaps JSON NOT NULL, 
	reflection JSON NOT NULL, 
	lesson_id VARCHAR NOT NULL, 
	rating VARCHAR NOT NULL, 
	comment VARCHAR NOT NULL, 
	status_id INTEGER, 
	status_hash VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	updated_at DATETIME NOT NULL, 
	CONSTRAINT pk_task PRIMARY KEY (id), 
	CONSTRAINT fk_task_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_task_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL, 
	CONSTRAINT fk_task_status_id FOREIGN KEY(status_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "task" VALUES('2bf632d9e1321c3a','8f17128bedbc802e',400,'b453234b28c82c68','','Help me get ready for next week''s client meeting','Help me get ready for next week''s client meeting','done','normal',0,'["reminder:391ba59efe2bb40a"]','{"constraints": ["under an hour"]}','',NULL,'[{"title": "Set a reminder", "by": "lead", "handover": ""}]',1,'','',0,'{"calls": 2, "tokens": 200, "steps": 1, "seconds": 0.1365889749940834}','{}','','Lead with the price.','[]','{"differed": "", "fault": "none"}','','','',401,'38ae9f31ab081259','2027-03-11 00:01:00.000000','2027-03-11 00:01:00.000000');
INSERT INTO "task" VALUES('13b3c81fb7415524','5bac3d4f284ce90f',407,'23fb7b3923b31346','','Help me get ready for next week''s client meeting','Help me get ready for next week''s client meeting','done','normal',0,'["reminder:0fb402bf03e4f5e7"]','{"constraints": ["under an hour"]}','',NULL,'[{"title": "Set a reminder", "by": "lead", "handover": ""}]',1,'','',0,'{"calls": 2, "tokens": 200, "steps": 1, "seconds": 0.10477404599805595}','{}','','Lead with the price.','[]','{"differed": "", "fault": "none"}','','thumbs_down','',408,'fbcbdd9d3a826445','2027-03-11 00:01:00.000000','2027-03-11 00:01:00.000000');
INSERT INTO "task" VALUES('2aeb34b9c028aae1','9fb74b257a0dc6be',417,'200a08b6b5d6d5f5','','Help me get ready for next week''s client meeting','Help me get ready for next week''s client meeting','done','normal',0,'["reminder:f4b1f7c2344a9647"]','{"constraints": ["under an hour"]}','',NULL,'[{"title": "Set a reminder", "by": "lead", "handover": ""}]',1,'','',0,'{"calls": 2, "tokens": 200, "steps": 1, "seconds": 0.10164116000305512}','{}','','Lead with the price.','[]','{"differed": "", "fault": "none"}','','thumbs_down','',418,'2a2bba816b7376ae','2027-03-11 00:01:00.000000','2027-03-11 00:01:00.000000');
INSERT INTO "task" VALUES('7bac8c8dee2af707','e01f5724ac38d882',429,'09075f86552a4254','','Help me get ready for next week''s client meeting somewhere','Help me get ready for next week''s client meeting somewhere','waiting','normal',0,'[]','{}','Which client?',NULL,'[]',0,'','',0,'{"calls": 1, "tokens": 100, "steps": 0, "seconds": 0.04726038199805771}','{}','','','[]','{}','','','',430,'2dffff05dc2deda2','2027-03-11 00:01:00.000000','2027-03-11 00:01:00.000000');
INSERT INTO "task" VALUES('92d853c8eb1a7614','cc5204a9f216b503',433,'6619b97d52ab2365','','Help me get ready for next week''s client meeting somewhere','Help me get ready for next week''s client meeting somewhere','waiting','normal',0,'[]','{}','Which client?',NULL,'[]',0,'','',0,'{"calls": 1, "tokens": 100, "steps": 0, "seconds": 0.03027076699800091}','{}','','','[]','{}','','','',434,'cc4bd19e1a2a6aaa','2027-03-11 00:01:00.000000','2027-03-11 00:01:00.000000');
INSERT INTO "task" VALUES('e0bb1eff2cb244e7','d5a9057ab12dea9e',439,'6197ae6b37c4e11e','','Help me get ready for next week''s client meeting somewhere','Help me get ready for next week''s client meeting somewhere','waiting','normal',0,'[]','{}','Which client?',NULL,'[]',0,'','',0,'{"calls": 1, "tokens": 100, "steps": 0, "seconds": 0.024000204997719266}','{}','','','[]','{}','','','',440,'15f9d392405b6b90','2027-03-11 00:01:00.000000','2027-03-11 00:01:00.000000');
CREATE TABLE taskstep (
	task_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	stage INTEGER NOT NULL, 
	aim VARCHAR NOT NULL, 
	expects VARCHAR NOT NULL, 
	tools JSON NOT NULL, 
	status VARCHAR NOT NULL, 
	attempts INTEGER NOT NULL, 
	proposed JSON NOT NULL, 
	calls JSON NOT NULL, 
	line VARCHAR NOT NULL, 
	CONSTRAINT pk_taskstep PRIMARY KEY (task_id, number), 
	CONSTRAINT fk_taskstep_task_id FOREIGN KEY(task_id) REFERENCES task (id) ON DELETE CASCADE, 
	CONSTRAINT fk_taskstep_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "taskstep" VALUES('2bf632d9e1321c3a',1,'8f17128bedbc802e',0,'Set a reminder','','[]','done',1,'[]','[{"id": "t2bf632d9e1321c3a.0001.0.0", "tool": "create_reminder", "args": {"text": "print it", "when": "at 4pm"}, "ok": true, "changes": true}]','');
INSERT INTO "taskstep" VALUES('13b3c81fb7415524',1,'5bac3d4f284ce90f',0,'Set a reminder','','[]','done',1,'[]','[{"id": "t13b3c81fb7415524.0001.0.0", "tool": "create_reminder", "args": {"text": "print it", "when": "at 4pm"}, "ok": true, "changes": true}]','');
INSERT INTO "taskstep" VALUES('2aeb34b9c028aae1',1,'9fb74b257a0dc6be',0,'Set a reminder','','[]','done',1,'[]','[{"id": "t2aeb34b9c028aae1.0001.0.0", "tool": "create_reminder", "args": {"text": "print it", "when": "at 4pm"}, "ok": true, "changes": true}]','');
CREATE TABLE told (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	ref VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	interrupted BOOLEAN NOT NULL, 
	fixed BOOLEAN NOT NULL, 
	outcome VARCHAR NOT NULL, 
	message_id INTEGER, 
	CONSTRAINT pk_told PRIMARY KEY (id), 
	CONSTRAINT fk_told_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_told_message_id FOREIGN KEY(message_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "told" VALUES('00cfb87b7849c789','9391b04073c22a0b','reminders.kind_moment','reminder:ed004a06e06af0e8','2027-03-11 00:00:00.000000',1,1,'',93);
INSERT INTO "told" VALUES('2c953d75d62681e3','b053795a3f6e1e12','reminders.kind_moment','reminder:52f08209f7dd2d94','2027-03-11 00:00:00.000000',1,1,'',94);
INSERT INTO "told" VALUES('4a796a5774c10849','c81b6ed6dc1a298b','reminders.kind_moment','reminder:fc849cb9a730686e','2027-03-11 00:00:00.000000',1,1,'done',95);
INSERT INTO "told" VALUES('0c02bc288aeb4a40','6684a30a355ad866','reminders.kind_moment','reminder:687007043fb841bf','2027-03-11 00:00:00.000000',1,1,'',96);
INSERT INTO "told" VALUES('408a84ee6e903362','98a69746bb232c20','watches.kind_event','watch:0a4cf5af89c8a50d:4eb3dead32bf980f','2027-03-11 00:00:00.000000',1,0,'',97);
INSERT INTO "told" VALUES('f6a8be80c4572fec','bba120f05f45acc2','watches.kind_event','watch:6cd8ba404887939b:908a233295fc2d13','2027-03-11 00:00:00.000000',1,0,'muted',98);
INSERT INTO "told" VALUES('e003460741b16022','f0febd6936f8fa7d','reminders.kind_day','reminder:247bc4d47251db39','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('b8aff47e45b7eb3a','f0febd6936f8fa7d','reminders.kind_day','reminder:1c46a2ac26ceaaa1','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('bf5e10df12c72ea8','f0febd6936f8fa7d','reminders.kind_day','reminder:5c36176d167c65f6','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('5532ce088c419ae3','b88cc793368a7511','reminders.kind_day','reminder:7d90fa67eee36aa6','2027-03-11 00:00:00.000000',0,0,'done',NULL);
INSERT INTO "told" VALUES('c248b22607c76af7','b88cc793368a7511','reminders.kind_day','reminder:3fd35b2c52862dbb','2027-03-11 00:00:00.000000',0,0,'done',NULL);
INSERT INTO "told" VALUES('455fce74078d543e','b88cc793368a7511','reminders.kind_day','reminder:209c8633bb51d177','2027-03-11 00:00:00.000000',0,0,'done',NULL);
INSERT INTO "told" VALUES('e65b18a83efb58da','a3aa24b784394c44','reminders.kind_day','reminder:aa63ad6b41b327e6','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('814a2f915f6e46ba','a3aa24b784394c44','reminders.kind_day','reminder:18fc9b5f232f4feb','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('ae73c18959bed87e','a3aa24b784394c44','reminders.kind_day','reminder:8aef5f317c3b0d11','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('d066592475fc57b5','a3aa24b784394c44','reminders.kind_day','reminder:f4b70896e5abdd10','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('0f4fc33094b78b73','a3aa24b784394c44','reminders.kind_day','reminder:63f011677874715f','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('08867ea8f5587894','a3aa24b784394c44','reminders.kind_day','reminder:49d16047bc00f7aa','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('abc5d6013bcfbcb2','a3aa24b784394c44','reminders.kind_day','reminder:7c418edcb79a9926','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('bd39a0d149ffe5b1','a3aa24b784394c44','reminders.kind_day','reminder:c93f88bd797e9567','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('064977a22114f89a','a3aa24b784394c44','reminders.kind_day','reminder:8dad05261462678f','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('d98cb9ca3f691e8e','a3aa24b784394c44','reminders.kind_day','reminder:de08df621cd309bd','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('565444116fe10c5d','a3aa24b784394c44','reminders.kind_day','reminder:e11ba5d6d2c59259','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('6d8b6c9588a58724','a3aa24b784394c44','reminders.kind_day','reminder:2563de84f98e351d','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('878c587e7722ef9f','a3aa24b784394c44','reminders.kind_day','reminder:ac9af5346598a1e4','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('e08301bd2a880fe5','a3aa24b784394c44','reminders.kind_day','reminder:4c2c50dd252b69ce','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('40e701555cee8d8e','a3aa24b784394c44','reminders.kind_day','reminder:79a2b96a6e5ec69f','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('9f4b868a132ace3a','a3aa24b784394c44','reminders.kind_day','reminder:6600dd70c402b314','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('1162e766d4a2ebb6','a3aa24b784394c44','reminders.kind_day','reminder:162656a0d57614b9','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('39f8d83d77a01116','a3aa24b784394c44','reminders.kind_day','reminder:f901464b0fe3df5f','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('af8b077397fa3acf','a3aa24b784394c44','reminders.kind_day','reminder:e14c0488c9069cda','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('84a151a0bdbea0c1','a3aa24b784394c44','reminders.kind_day','reminder:9677ba86a3a888f3','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('188a23e29a56a1e7','a3aa24b784394c44','reminders.kind_day','reminder:5c52d76db7ee5c25','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('60d7d702ec9c82ae','a3aa24b784394c44','reminders.kind_day','reminder:b74be759d884a8be','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('147e622e061fe6b6','a3aa24b784394c44','reminders.kind_day','reminder:e84bb163999ad0bd','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('3c9afd618d56d245','a3aa24b784394c44','reminders.kind_day','reminder:106cae29d470a18c','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('196ee353e258cbe9','a3aa24b784394c44','reminders.kind_day','reminder:5a8d3186e6d03384','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('32bc6de68b60be97','a3aa24b784394c44','reminders.kind_day','reminder:098c376b74f4018c','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('a4bb1579cd3a761e','a3aa24b784394c44','reminders.kind_day','reminder:41276cc8e21ea31c','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('bba196289120374a','a3aa24b784394c44','reminders.kind_day','reminder:cce8a04947a4ddac','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('9cc10ea40c490f96','a3aa24b784394c44','reminders.kind_day','reminder:0d4495dd2eaceb9d','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('4bd133e108921452','a3aa24b784394c44','reminders.kind_day','reminder:02543fe0b2719938','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('12f474e4f8671bed','a3aa24b784394c44','reminders.kind_day','reminder:d2b353a80fe2970b','2027-03-11 00:00:00.000000',0,0,'',NULL);
INSERT INTO "told" VALUES('f1dccdd3e11ebd02','a3aa24b784394c44','reminders.kind_day','reminder:828a398b8171fd85','2027-03-11 00:00:00.000000',0,0,'',NULL);
CREATE TABLE toolcall (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	origin_id INTEGER, 
	tool VARCHAR NOT NULL, 
	args JSON NOT NULL, 
	stage VARCHAR NOT NULL, 
	outcome JSON NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_toolcall PRIMARY KEY (id), 
	CONSTRAINT fk_toolcall_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_toolcall_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "toolcall" VALUES('m382_0_0','9c076994d9ae58e6',382,'write_file','{"path": "plan.md", "content": "# One"}','finished','{"reply": null, "data": "Saved in your workspace as plan.md", "marked": false, "error": "", "retryable": false, "waiting": false, "summary": "Saved in your workspace as plan.md", "about": [], "sources": [], "read_at": "", "first": null}','2027-03-11 00:01:00.000000');
INSERT INTO "toolcall" VALUES('m389_0_0','98a496909c3f0353',389,'write_file','{"path": "plan.md", "content": "# One"}','finished','{"reply": null, "data": "Saved in your workspace as plan.md", "marked": false, "error": "", "retryable": false, "waiting": false, "summary": "Saved in your workspace as plan.md", "about": [], "sources": [], "read_at": "", "first": null}','2027-03-11 00:01:00.000000');
INSERT INTO "toolcall" VALUES('m398_0_0','63d69617a4059c2f',398,'erase_memories','{"ids": ["fa3c43e177129f1b"], "messages": [396, 397]}','waiting','{"reply": null, "data": null, "marked": false, "error": "", "retryable": false, "waiting": true, "summary": "", "about": [], "sources": [], "read_at": "", "first": {"tool": "forget", "args": {"words": "spare key"}}}','2027-03-11 00:01:00.000000');
INSERT INTO "toolcall" VALUES('t2bf632d9e1321c3a.0001.0.0','8f17128bedbc802e',400,'create_reminder','{"text": "print it", "when": "at 4pm"}','finished','{"reply": null, "data": {"id": "391ba59efe2bb40a", "shown": "⏰ print it · Thu, Mar 11 at 16:00"}, "marked": false, "error": "", "retryable": false, "waiting": false, "summary": "⏰ print it · Thu, Mar 11 at 16:00", "about": ["reminder:391ba59efe2bb40a"], "sources": [], "read_at": "", "first": null}','2027-03-11 00:01:00.000000');
INSERT INTO "toolcall" VALUES('t13b3c81fb7415524.0001.0.0','5bac3d4f284ce90f',407,'create_reminder','{"text": "print it", "when": "at 4pm"}','finished','{"reply": null, "data": {"id": "0fb402bf03e4f5e7", "shown": "⏰ print it · Thu, Mar 11 at 16:00"}, "marked": false, "error": "", "retryable": false, "waiting": false, "summary": "⏰ print it · Thu, Mar 11 at 16:00", "about": ["reminder:0fb402bf03e4f5e7"], "sources": [], "read_at": "", "first": null}','2027-03-11 00:01:00.000000');
INSERT INTO "toolcall" VALUES('t2aeb34b9c028aae1.0001.0.0','9fb74b257a0dc6be',417,'create_reminder','{"text": "print it", "when": "at 4pm"}','finished','{"reply": null, "data": {"id": "f4b1f7c2344a9647", "shown": "⏰ print it · Thu, Mar 11 at 16:00"}, "marked": false, "error": "", "retryable": false, "waiting": false, "summary": "⏰ print it · Thu, Mar 11 at 16:00", "about": ["reminder:f4b1f7c2344a9647"], "sources": [], "read_at": "", "first": null}','2027-03-11 00:01:00.000000');
CREATE TABLE unerased (
	message_id INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	carries BOOLEAN NOT NULL, 
	since DATETIME NOT NULL, 
	CONSTRAINT pk_unerased PRIMARY KEY (message_id), 
	CONSTRAINT fk_unerased_message_id FOREIGN KEY(message_id) REFERENCES message (id) ON DELETE CASCADE, 
	CONSTRAINT fk_unerased_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE unread (
	message_id INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	CONSTRAINT pk_unread PRIMARY KEY (message_id), 
	CONSTRAINT fk_unread_message_id FOREIGN KEY(message_id) REFERENCES message (id) ON DELETE CASCADE, 
	CONSTRAINT fk_unread_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "unread" VALUES(382,'9c076994d9ae58e6');
INSERT INTO "unread" VALUES(389,'98a496909c3f0353');
INSERT INTO "unread" VALUES(398,'63d69617a4059c2f');
CREATE TABLE watch (
	id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	"on" VARCHAR NOT NULL, 
	source VARCHAR NOT NULL, 
	words VARCHAR NOT NULL, 
	minutes INTEGER NOT NULL, 
	due DATETIME, 
	priority VARCHAR NOT NULL, 
	state JSON NOT NULL, 
	marked BOOLEAN NOT NULL, 
	origin_id INTEGER, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_watch PRIMARY KEY (id), 
	CONSTRAINT fk_watch_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE, 
	CONSTRAINT fk_watch_origin_id FOREIGN KEY(origin_id) REFERENCES message (id) ON DELETE SET NULL
);
INSERT INTO "watch" VALUES('0a4cf5af89c8a50d','98a69746bb232c20','event','','',10,NULL,'P0','{"told": ["41f1037283cc7a94-1804723800"]}',0,87,'2027-03-10 02:18:00.000000');
INSERT INTO "watch" VALUES('6cd8ba404887939b','bba120f05f45acc2','event','','',10,NULL,'P0','{"told": ["27d1b9d8f26bf7d1-1804723800"]}',0,91,'2027-03-10 02:18:00.000000');
INSERT INTO "watch" VALUES('fed882257b67bd97','6e8ed38cd40990f1','event','','',10,NULL,'P0','{"told": []}',0,304,'2027-03-11 00:01:00.000000');
INSERT INTO "watch" VALUES('45f65f1d70aa1f0a','fcf7e9e66fa895f6','event','','',10,NULL,'P0','{"told": []}',0,306,'2027-03-11 00:01:00.000000');
CREATE TABLE watch_tally (
	person_id VARCHAR NOT NULL, 
	counts JSON NOT NULL, 
	CONSTRAINT pk_watch_tally PRIMARY KEY (person_id), 
	CONSTRAINT fk_watch_tally_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "watch_tally" VALUES('98a69746bb232c20','{"watch:0a4cf5af89c8a50d": [1804726800.0, 1]}');
INSERT INTO "watch_tally" VALUES('bba120f05f45acc2','{"watch:6cd8ba404887939b": [1804726800.0, 1]}');
CREATE TABLE watch_undecided (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	person_id VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	detail VARCHAR NOT NULL, 
	CONSTRAINT fk_watch_undecided_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE weatherchoice (
	person_id VARCHAR NOT NULL, 
	city VARCHAR NOT NULL, 
	chosen_at DATETIME, 
	unit VARCHAR NOT NULL, 
	in_digest BOOLEAN NOT NULL, 
	outlook JSON NOT NULL, 
	CONSTRAINT pk_weatherchoice PRIMARY KEY (person_id), 
	CONSTRAINT fk_weatherchoice_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE TABLE workday (
	person_id VARCHAR NOT NULL, 
	opens TIME NOT NULL, 
	closes TIME NOT NULL, 
	CONSTRAINT pk_workday PRIMARY KEY (person_id), 
	CONSTRAINT fk_workday_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
CREATE INDEX ix_account_person_id ON account (person_id);
CREATE INDEX ix_invitation_person_id ON invitation (person_id);
CREATE INDEX ix_search_entry_person ON search_entry (person_id, state);
CREATE INDEX ix_search_entry_speaker ON search_entry (person_id, speaker);
CREATE INDEX ix_search_entry_turn ON search_entry (thread, position);
CREATE INDEX ix_search_entry_kind ON search_entry (person_id, kind, project, id);
CREATE INDEX ix_search_entry_owner_id ON search_entry (owner_id);
CREATE INDEX ix_search_entry_state ON search_entry (state);
CREATE INDEX ix_search_entry_time ON search_entry (person_id, at);
CREATE INDEX ix_job_due ON job (due);
CREATE INDEX ix_digest_person_id ON digest (person_id);
CREATE INDEX ix_connection_person_id ON connection (person_id);
CREATE INDEX ix_calendar_entry_person_id ON calendar_entry (person_id);
CREATE INDEX ix_calendar_entry_person_id_last ON calendar_entry (person_id, last);
CREATE INDEX ix_share_person_id ON share (person_id);
CREATE INDEX ix_sharedreminder_person_id ON sharedreminder (person_id);
CREATE INDEX ix_handover_person_id ON handover (person_id);
CREATE INDEX ix_namedlist_person_id ON namedlist (person_id);
CREATE INDEX ix_watch_undecided_person_id ON watch_undecided (person_id);
CREATE INDEX ix_message_account_id_platform_id ON message (account_id, platform_id);
CREATE INDEX ix_message_person_id_id ON message (person_id, id);
CREATE INDEX ix_message_origin_id ON message (origin_id);
CREATE INDEX ix_message_edit_of ON message (edit_of);
CREATE INDEX ix_mention_ref ON mention (ref);
CREATE INDEX ix_inbox_lane ON inbox (lane);
CREATE INDEX ix_outbox_person_id ON outbox (person_id);
CREATE INDEX ix_outbox_account_id ON outbox (account_id);
CREATE INDEX ix_outbox_channel_lane_message_id ON outbox (channel, lane, message_id);
CREATE INDEX ix_toolcall_origin_id ON toolcall (origin_id);
CREATE INDEX ix_toolcall_person_id ON toolcall (person_id);
CREATE INDEX ix_approval_call_id ON approval (call_id);
CREATE INDEX ix_approval_decided_by ON approval (decided_by);
CREATE INDEX ix_approval_person_id ON approval (person_id);
CREATE INDEX ix_approval_card_id ON approval (card_id);
CREATE INDEX ix_notice_person_id ON notice (person_id);
CREATE INDEX ix_notice_origin_id ON notice (origin_id);
CREATE INDEX ix_told_ref ON told (ref);
CREATE INDEX ix_told_message_id ON told (message_id);
CREATE INDEX ix_told_person_id_at ON told (person_id, at);
CREATE INDEX ix_learnedintent_origin_id ON learnedintent (origin_id);
CREATE INDEX ix_learnedintent_person_id ON learnedintent (person_id);
CREATE INDEX ix_unerased_person_id ON unerased (person_id);
CREATE INDEX ix_reminder_anchor ON reminder (person_id, anchor);
CREATE INDEX ix_reminder_origin_id ON reminder (origin_id);
CREATE INDEX ix_reminder_person_id_status ON reminder (person_id, status);
CREATE INDEX ix_memory_person_id_attribute ON memory (person_id, attribute);
CREATE INDEX ix_memory_fingerprint ON memory (fingerprint);
CREATE INDEX ix_memory_person_id_slot ON memory (person_id, slot);
CREATE INDEX ix_memory_person_id_position ON memory (person_id, position);
CREATE INDEX ix_memory_person_id_standing ON memory (person_id, standing);
CREATE INDEX ix_memory_origin_id ON memory (origin_id);
CREATE INDEX ix_unread_person_id ON unread (person_id);
CREATE INDEX ix_source_person_id_digest ON source (person_id, digest);
CREATE INDEX ix_source_person_id_at ON source (person_id, at);
CREATE INDEX ix_source_person_id_path ON source (person_id, path);
CREATE INDEX ix_source_origin_id ON source (origin_id);
CREATE INDEX ix_draft_origin_id ON draft (origin_id);
CREATE INDEX ix_draft_person_id ON draft (person_id);
CREATE INDEX ix_draft_call_id ON draft (call_id);
CREATE INDEX ix_listitem_person_id ON listitem (person_id);
CREATE INDEX ix_listitem_origin_id ON listitem (origin_id);
CREATE INDEX ix_watch_person_id ON watch (person_id);
CREATE INDEX ix_watch_origin_id ON watch (origin_id);
CREATE INDEX ix_routine_person_id ON routine (person_id);
CREATE INDEX ix_routine_origin_id ON routine (origin_id);
CREATE INDEX ix_task_person_id ON task (person_id);
CREATE INDEX ix_task_status_id ON task (status_id);
CREATE INDEX ix_task_origin_id ON task (origin_id);
CREATE INDEX ix_source_version_person_id ON source_version (person_id);
CREATE INDEX ix_source_original_person_id ON source_original (person_id);
CREATE INDEX ix_passage_source_id_position ON passage (source_id, position);
CREATE INDEX ix_passage_person_id ON passage (person_id);
CREATE INDEX ix_draft_version_person_id ON draft_version (person_id);
CREATE INDEX ix_taskstep_person_id ON taskstep (person_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('message',446);
INSERT INTO "sqlite_sequence" VALUES('job',337);
COMMIT;
