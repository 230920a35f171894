% Derives every argument as a tree of step(Rule, Terms, Premises).
%
% A leaf names a card and its part in the argument: key(F) places or rules out the suspect,
% trick(F) reveals a trick, and card(F) resolves something said sideways. The leaf unless(X) is
% the handbook's "no sign, no trick": the tree is void if any card gives a sign of X. So leaving a
% file out can never make a proof, and a void clearing is exactly a false alibi.
%
% The program is stratified, so grounding does all the work. No rule may feed clears/2 back into
% itself, or the trees never stop growing.

#defined claim/3.  #defined member/3.

fact(X,F) :- claim(F,record,X).

scene(R) :- fact(scene(R),_).
opens(A) :- A = #max{T : fact(after(T),_)}.
closes(Z) :- Z = #min{T : fact(before(T),_)}.

% ---- People and times that are said sideways.

told(F,S,at,Who,R,When) :- claim(F,S,at(Who,R,When)).
told(F,S,not_at,Who,R,When) :- claim(F,S,not_at(Who,R,When)).
told(F,S,empty,named(P),R,When) :- claim(F,S,empty(R,When)), suspect(P).

who(named(P),P,()) :- suspect(P).
who(marked(M),P,step(mark,(P,M),card(F))) :- fact(bears(P,M),F), suspect(P).
who(using(I),P,step(owner,(P,I),(card(F),unless(I)))) :- fact(owns(P,I),F), suspect(P).
sign(I,F,step(lent,(I,F),trick(F))) :- fact(lent(I),F).

when(span(A,B),A,B,()) :- told(_,_,_,_,_,span(A,B)).
when(during(E),A,B,step(event,(E,A,B),card(F))) :- fact(happened(E,A,B),F).
when(by_clock(K,A,B),A,B,unless(K)) :- told(_,_,_,_,_,by_clock(K,A,B)).
when(by_clock(K,A,B),A-D,B-D,W) :-
    told(_,_,_,_,_,by_clock(K,A,B)), fact(clock_runs(K,D),F), sign(K,F,W).
sign(K,F,step(fast,(K,D),trick(F))) :- fact(clock_runs(K,D),F), D > 0.
sign(K,F,step(slow,(K,-D),trick(F))) :- fact(clock_runs(K,D),F), D < 0.

% ---- What each source says, and each suspect's story.

reading(F,S,K,P,R,A,B,(W,V)) :- told(F,S,K,Who,R,When), who(Who,P,W), when(When,A,B,V).

record(K,P,R,A,B,step(K,(F,P,R,A,B),(W,key(F)))) :- reading(F,record,K,P,R,A,B,W).
absent(P,R,A,B,W) :- record((not_at;empty),P,R,A,B,W).

witness(F,S,P,R,A,B,step(saw,(S,P,R,A,B),(W,key(F)))) :-
    reading(F,S,at,P,R,A,B,W), suspect(S), S != P.
denial(F,S,R,A,B,step(denies,(S,R,A,B),(W,key(F)))) :- reading(F,S,not_at,S,R,A,B,W).

story(F,S,S,R,A,B,step(says,(S,R,A,B),(W,key(F)))) :- reading(F,S,at,S,R,A,B,W).
story(F,S,(S;P),R,A,B,W) :- witness(F,S,P,R,A,B,W).

% ---- Lies.

clash(S,W,V,A,B) :- story(_,S,P,R,A,B,W), record(at,P,Q,C,D,V), R != Q, A < D, C < B.
clash(S,W,V,A,B) :- story(_,S,P,R,A,B,W), absent(P,R,C,D,V), A < D, C < B.
clash(S,W,V,C,D) :- denial(_,S,R,A,B,W), record(at,S,R,C,D,V), A < D, C < B.
changed(S,W,V,A,B) :-
    story(F,S,P,R,A,B,W), story(G,S,P,Q,C,D,V), F < G, R != Q, A < D, C < B.
changed(S,W,V,C,D) :- denial(F,S,R,A,B,W), story(G,S,S,R,C,D,V), F < G, A < D, C < B.

lie(S,(aside(W),V),A,B) :- clash(S,W,V,A,B).
lie(S,(aside(W),V),A,B) :- changed(S,W,V,A,B).
contradicts(S,step(false_alibi,(S,),W)) :- lie(S,W,C,D), opens(A), closes(Z), C < Z, A < D.
contradicts(S,step(small_lie,(S,),W)) :- lie(S,W,C,_), closes(Z), C >= Z.
contradicts(S,step(small_lie,(S,),W)) :- lie(S,W,_,D), opens(A), D <= A.

% ---- Clearings. Suppose that P did it: then every other suspect's word for P is good.

away(P,A,B,W) :- record(at,P,Q,A,B,W), not scene(Q).
away(P,A,B,W) :- absent(P,R,A,B,W), scene(R).
away(P,A,B,step(vouch,(P,S),W)) :- witness(_,S,P,Q,A,B,W), not scene(Q).

covered(P,A,()) :- suspect(P), opens(A).
covered(P,B,(W,V)) :- covered(P,T,W), closes(Z), T < Z, away(P,A,B,V), A <= T < B.
clears(P,step(alibi,(P,A,Z),W)) :- covered(P,T,W), opens(A), closes(Z), T >= Z.

needs(M,step(needs,(M,),card(F))) :- fact(needs(M),F).
needs(G,step(only,(M,G),(step(needs,(M,),card(F)),key(H)))) :-
    fact(needs(M),F), fact(only(M,G),H).
clears(P,step(unable,(P,),step(outside,(F,P,G),(W,key(F))))) :-
    needs(G,W), fact(members(G),F), suspect(P), not member(F,G,P).

% No innocent invents a meeting, so one who does, or one of two who disagree, is the culprit.
clears(P,step(false_witness,(S,P),(W,V))) :-
    clash(S,W,V,_,_), witness(_,S,_,_,_,_,W), suspect(P), P != S.
clears(P,step(false_witness,(S,P),(W,V))) :-
    changed(S,W,V,_,_), witness(_,S,_,_,_,_,W), witness(_,S,_,_,_,_,V), suspect(P), P != S.
clears(P,step(quarrel,(S,O,P),(W,V))) :-
    story(_,S,X,R,A,B,W), witness(_,S,_,_,_,_,W), story(_,O,X,Q,C,D,V), witness(_,O,_,_,_,_,V),
    S < O, R != Q, A < D, C < B, suspect(P), P != S, P != O.

motive(P,step(knew,(P,G),(step(motive,(P,M,F),key(F)),key(G)))) :-
    claim(F,_,motive(P,M)), claim(G,_,knew(P,M)).
